import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const chromiumArgs = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];

/**
 * The browser named by CHROMIUM or found on the PATH. Without either, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "google-chrome"].flatMap((name) => folders.map((dir) => join(dir, name)));
  return process.env.CHROMIUM ?? candidates.find(existsSync);
}
