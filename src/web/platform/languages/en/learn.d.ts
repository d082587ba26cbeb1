import type english from "./learn.json";

declare module "../text.ts" {
  interface Namespaces {
    learn: typeof english;
  }
}
