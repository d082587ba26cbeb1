import type english from "./tutorial.json";

declare module "../text.ts" {
  interface Namespaces {
    tutorial: typeof english;
  }
}
