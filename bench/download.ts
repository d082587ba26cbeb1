// The download's size, and how soon it opens the browser. On Linux, after `npm run package`: npx tsx bench/download.ts
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { downloadName, MOST_BYTES } from "../scripts/package/download.ts";
import { Desktop } from "../test/support/desktop.ts";
import { percentile, report, timed } from "./figures.ts";

const STARTS = 9;

const file = resolve("release", downloadName(process));
report("Size, MB", statSync(file).size / 1e6, { atMost: MOST_BYTES / 1e6 });

const seconds: number[] = [];
for (let start = 0; start < STARTS; start++) {
  // Each is a first start, which makes a new store.
  const desktop = new Desktop(file);
  try {
    seconds.push((await timed(() => desktop.doubleClick())) / 1000);
  } finally {
    await desktop.remove();
  }
}
report("From a double-click until the browser is called, median, s", percentile(seconds, 0.5));
report("The slowest start, s", Math.max(...seconds), { atMost: 5 });
