// How long 10,000 records take to sum up, at the command line and in the page: npx tsx bench/our-table.ts
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { hostSite } from "../e2e/support/site.ts";
import { chromiumArgs, findChromium } from "../scripts/chromium.js";
import { EXECUTABLE } from "../test/support/server.ts";
import { report, timed } from "./figures.ts";

const TARGET = { atMost: 5 };

const folder = mkdtempSync(join(tmpdir(), "dalmuti-bench-"));
const file = join(folder, "hands.jsonl");
const dalmuti = (line: string): string =>
  execFileSync(process.execPath, [EXECUTABLE, ...line.split(" "), file], { encoding: "utf8" });
dalmuti("simulate --players 6 --hands 10000 --bots medium --seed 1 --records");

let sentence = "";
const command = await timed(async () => {
  sentence = JSON.parse(dalmuti("lab our-table --json")).sentence;
});
console.log(sentence);
report("Seconds for dalmuti lab our-table, start-up included", command / 1000, TARGET);

const site = await hostSite();
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${site.url}#/record`);
const chooser = page.getByLabel("Records of hands");
await chooser.waitFor();
const inPage = await timed(() => chooser.setInputFiles(file).then(() => page.getByText(sentence).waitFor()));
report("Seconds in the page, from choosing the file to the same sentence", inPage / 1000, TARGET);

await browser.close();
await site.close();
rmSync(folder, { recursive: true });
