import type english from "./lab.json";

declare module "../text.ts" {
  interface Namespaces {
    lab: typeof english;
  }
}
