import type english from "./recap.json";

declare module "../text.ts" {
  interface Namespaces {
    recap: typeof english;
  }
}
