import type english from "./shell.json";

declare module "../text.ts" {
  interface Namespaces {
    shell: typeof english;
  }
}
