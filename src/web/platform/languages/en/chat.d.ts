import type english from "./chat.json";

declare module "../text.ts" {
  interface Namespaces {
    chat: typeof english;
  }
}
