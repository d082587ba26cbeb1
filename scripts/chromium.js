import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** At `dalmuti.test` a page on loopback is no secure context, just as on a home network. */
export const chromiumArgs = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--no-proxy-server",
  "--host-resolver-rules=MAP dalmuti.test 127.0.0.1",
];

/**
 * The first of these programs that is on the PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * The browser named by CHROMIUM or found on the PATH. Without either, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.CHROMIUM ?? findProgram("chromium-headless-shell", "chromium", "google-chrome");
}
