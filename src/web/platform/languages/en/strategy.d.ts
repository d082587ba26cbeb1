import type english from "./strategy.json";

declare module "../text.ts" {
  interface Namespaces {
    strategy: typeof english;
  }
}
