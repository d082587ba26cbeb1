import type english from "./replay.json";

declare module "../text.ts" {
  interface Namespaces {
    replay: typeof english;
  }
}
