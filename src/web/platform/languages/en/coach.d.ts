import type english from "./coach.json";

declare module "../text.ts" {
  interface Namespaces {
    coach: typeof english;
  }
}
