import type english from "./room.json";

declare module "../text.ts" {
  interface Namespaces {
    room: typeof english;
  }
}
