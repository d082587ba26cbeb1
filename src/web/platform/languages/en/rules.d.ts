import type english from "./rules.json";

declare module "../text.ts" {
  interface Namespaces {
    rules: typeof english;
  }
}
