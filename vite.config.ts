import { defineConfig } from "vite";
import { gameIcons } from "./scripts/vite/game-icons.ts";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the same build run at any path of any host.
  base: "./",
  plugins: [gameIcons()],
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // A strict content security policy refuses data: addresses.
    assetsInlineLimit: 0,
  },
});
