import type english from "./common.json";

declare module "../text.ts" {
  interface Namespaces {
    common: typeof english;
  }
}
