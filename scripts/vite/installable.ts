import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The app's manifest, and its service worker with the list of files to keep for offline use. */
export function installable(): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "platform",
    filename: "service-worker.ts",
    injectRegister: false,
    injectManifest: {
      rollupFormat: "iife",
      // Other alphabets' fonts come to megabytes, so the worker keeps them only once they are used.
      globPatterns: [
        "**/*.{html,js,css,json,bin,wasm,svg}",
        "assets/{alegreya,grenze-gotisch}-latin-{wght,400,600}-*.woff2",
      ],
      globIgnores: ["older.css", "assets/[Oo]lder*"],
    },
    manifest: {
      name: "Dalmuti",
      short_name: "Dalmuti",
      description: "Play, learn and study the card game The Great Dalmuti.",
      // An iPhone gives a standalone app a storage of its own, which starts empty. Only Chromium reads the override.
      display: "browser",
      display_override: ["standalone"],
      background_color: "#f3e8cf",
      theme_color: "#f3e8cf",
      categories: ["games"],
      icons: [
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
  });
}
