import { defineConfig } from "vite";
import { gameIcons } from "./scripts/vite/game-icons.ts";
import { installable } from "./scripts/vite/installable.ts";
import { licences } from "./scripts/vite/licences.ts";
import { olderStyles } from "./scripts/vite/older-styles.ts";
import { precompressed } from "./scripts/vite/precompressed.ts";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the same build run at any path of any host.
  base: "./",
  plugins: [gameIcons(), licences(), olderStyles(), precompressed(), installable()],
  worker: { format: "es" },
  css: {
    postcss: {
      plugins: [
        {
          // Fontsource offers each font a second time for browsers far too old to run the game.
          postcssPlugin: "woff2-only",
          Once: (root) =>
            root.walkDecls("src", (src) => {
              src.value = src.value.replace(/, url\([^)]+\) format\('woff'\)/, "");
            }),
        },
      ],
    },
  },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // A TV's browser can read every script. What it lacks beyond syntax is in `src/web/older`.
    target: ["chrome94", "firefox125", "safari16.4"],
    // A strict content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    // In WebKit a preloaded module that fails once stays failed.
    modulePreload: false,
    license: { fileName: "licences/libraries.txt" },
    reportCompressedSize: false,
  },
});
