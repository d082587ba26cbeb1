import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Vite's own list of licences misses fonts, which come in through CSS, and the service worker's library. */
const PACKAGES = {
  alegreya: "@fontsource-variable/alegreya",
  "grenze-gotisch": "@fontsource/grenze-gotisch",
  "gowun-batang": "@fontsource/gowun-batang",
  workbox: "workbox-core",
};

/** Ships those licences as `licences/<name>.txt`. */
export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      for (const [name, from] of Object.entries(PACKAGES)) {
        const source = readFileSync(new URL(`../../node_modules/${from}/LICENSE`, import.meta.url));
        this.emitFile({ type: "asset", fileName: `licences/${name}.txt`, source });
      }
    },
  };
}
