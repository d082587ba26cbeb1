import type english from "./house.json";

declare module "../text.ts" {
  interface Namespaces {
    house: typeof english;
  }
}
