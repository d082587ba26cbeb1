import type english from "./real.json";

declare module "../text.ts" {
  interface Namespaces {
    real: typeof english;
  }
}
