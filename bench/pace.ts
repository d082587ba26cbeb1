// What a solo player waits for, on a phone-sized page: npx tsx bench/pace.ts
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { button, playToResult } from "../e2e/support/play.ts";
import { hostSite } from "../e2e/support/site.ts";
import { chromiumArgs, findChromium } from "../scripts/chromium.js";
import { bots } from "../src/bots/index.ts";
import { Evening } from "../test/support/evening.ts";
import { percentile, report, timed } from "./figures.ts";

const HANDS = 1000;
const TAPS = 40;
const THINKING_MS = 600;

// By the table's own clock, with a player who takes no time and never skips to the result.
for (const level of ["medium", "expert"] as const) {
  const evening = new Evening(["Ada"], { bots: 5 }).deal();
  evening.bot = bots[level];
  const seconds = Array.from({ length: HANDS }, (_, hand) => {
    const start = evening.now;
    evening.playUntil((view) => view.stage === "over" && view.hand!.number === hand + 1);
    return (evening.now - start) / 1000;
  });
  report(`Seconds of a hand spent on five ${level} bots, median`, percentile(seconds, 0.5));
  report(`  longest of ${HANDS}`, Math.max(...seconds), { atMost: 60 });
}

const site = await hostSite();
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
const newPhone = (): Promise<Page> =>
  browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "block" });

const secondsFor = async (task: () => Promise<unknown>): Promise<number> => (await timed(task)) / 1000;

const phone = await newPhone();
await (await phone.context().newCDPSession(phone)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
const scripts: Promise<Buffer>[] = [];
phone.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
await phone.goto(site.url);
await button(phone, "Play now").waitFor();
const firstChoice = await secondsFor(() =>
  button(phone, "Play now")
    .tap()
    .then(() => button(phone, "Ready").waitFor()),
);
report("Seconds from Play now to the first choice, CPU slowed 4 times", firstChoice, { atMost: 5 });
const gzipped = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
report("Gzipped kB of JavaScript by then", gzipped / 1000, { atMost: 150 });

// The browser's own measure, from the finger to the next frame. It reports nothing under 16 ms.
await phone.evaluate(`window.taps = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) if (id) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
  }).observe({ type: "event", durationThreshold: 16 })`);
function nextTap(): number[] | undefined {
  const target =
    document.querySelector('.actions .button-primary[aria-disabled="false"]') ??
    document.querySelector('.stack-of-rank[aria-disabled="false"][aria-pressed="false"]');
  const box = target?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}
for (let taps = 0; taps < TAPS; taps++) {
  // A locator would run its own checks in the slowed page just before the tap, and be counted.
  const at = await (
    await phone.waitForFunction(nextTap, null, { polling: 250, timeout: 120_000 })
  ).jsonValue();
  await phone.waitForTimeout(THINKING_MS);
  await phone.touchscreen.tap(at![0]!, at![1]!);
  await phone.waitForTimeout(400);
}
const slow: number[] = await phone.evaluate("[...taps.values()]");
const answers = [...slow, ...Array<number>(Math.max(0, TAPS - slow.length)).fill(16)];
report("Ms from a tap to the next frame, CPU slowed 4 times, median", percentile(answers, 0.5), {
  atMost: 100,
});
report("  nine in ten", percentile(answers, 0.9), { atMost: 100 });
report(`  longest of ${TAPS}`, Math.max(...answers), { atMost: 100 });
await phone.close();

const page = await newPhone();
await page.goto(site.url);
await button(page, "Play now").tap();
await playToResult(page);
const review = (): Promise<void> =>
  button(page, "Review")
    .tap()
    .then(() => page.getByText("Choices that match").waitFor());
report("Seconds for a review", await secondsFor(review));

for (const study of ["mobility", "strategy", "seating"]) {
  const lab = await newPhone();
  const first = await secondsFor(() =>
    lab.goto(`${site.url}#/lab/${study}`).then(() => button(lab, "Download as CSV").waitFor()),
  );
  const rest = await secondsFor(() => lab.getByText("Finished").waitFor());
  report(`Seconds to the ${study} study's first result`, first, { atMost: 2 });
  report("  to its end", first + rest, { atMost: 15 });
  await lab.close();
}
await browser.close();
await site.close();
