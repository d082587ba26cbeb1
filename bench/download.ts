// The download's size, and how soon it serves the page. After `npm run package`: npx tsx bench/download.ts [FILE]
import { statSync } from "node:fs";
import { join } from "node:path";
import { downloadName, MOST_BYTES } from "../scripts/package/download.ts";
import { Download } from "../test/support/download.ts";
import { percentile, report, timed } from "./figures.ts";

const STARTS = 9;

const file = process.argv[2] ?? join("release", downloadName(process));
report("Size, MB", statSync(file).size / 1e6, { atMost: MOST_BYTES / 1e6 });

const seconds: number[] = [];
for (let start = 0; start < STARTS; start++) {
  // Each is a first start: a new copy, which makes a new store.
  const download = new Download(file);
  try {
    seconds.push((await timed(() => download.serve(["--data", "store"]))) / 1000);
  } finally {
    await download.remove();
  }
}
report("From the start until the page is served, median, s", percentile(seconds, 0.5));
report("The slowest start, s", Math.max(...seconds), { atMost: 5 });
