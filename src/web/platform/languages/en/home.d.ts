import type english from "./home.json";

declare module "../text.ts" {
  interface Namespaces {
    home: typeof english;
  }
}
