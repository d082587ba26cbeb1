import type english from "./credits.json";

declare module "../text.ts" {
  interface Namespaces {
    credits: typeof english;
  }
}
