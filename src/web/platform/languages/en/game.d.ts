import type english from "./game.json";

declare module "../text.ts" {
  interface Namespaces {
    game: typeof english;
  }
}
