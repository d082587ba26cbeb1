import type english from "./refusals.json";

declare module "../text.ts" {
  interface Namespaces {
    refusals: typeof english;
  }
}
