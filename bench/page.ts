// What a phone has to load and do in solo play: npx tsx bench/page.ts
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { button, handOf } from "../e2e/support/play.ts";
import { hostSite } from "../e2e/support/site.ts";
import { chromiumArgs, findChromium } from "../scripts/chromium.js";
import { percentile, report, timed } from "./figures.ts";

const THINKING_MS = 300;

const site = await hostSite();
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
const newPhone = (): Promise<Page> =>
  browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "block" });

const secondsFor = async (task: () => Promise<unknown>): Promise<number> => (await timed(task)) / 1000;

const phone = await newPhone();
await (await phone.context().newCDPSession(phone)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
// Runs in the page, so that the moment of the first card is not blurred by a round trip.
await phone.addInitScript(`new MutationObserver(() => {
  if (document.querySelector(".own-hand .card")) window.firstCardAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })`);
await phone.goto(site.url);
await button(phone, "Play now").waitFor();
// The browser's own measures. It reports no task under 50 ms, and no tap under 16 ms.
await phone.evaluate(`window.tasks = []; window.taps = new Map();
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) if (id) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
  }).observe({ type: "event", durationThreshold: 16 })`);
const firstCard = await secondsFor(() =>
  button(phone, "Play now")
    .tap()
    .then(() => handOf(phone).waitFor()),
);
report("Seconds from Play now to the first card, CPU slowed 4 times", firstCard, { atMost: 5 });

/** The second hand is begun, so that a deal is measured too. */
function nextTap(): number[] | undefined {
  const logged = document.querySelectorAll(".game-side .hand-log p").length;
  if (document.querySelector(".game h1")!.textContent === "Hand 2" && logged > 6) return [];
  const target =
    document.querySelector('.game-main:has(.coronation[data-act="crowned"]) .actions-main') ??
    document.querySelector('.status-asked ~ .actions .button-primary[aria-disabled="false"]') ??
    document.querySelector('.stack-of-rank[aria-disabled="false"][aria-pressed="false"]');
  const box = target?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}
// Play now was the first.
let taps = 1;
for (; ; taps++) {
  // A locator would run its own checks in the slowed page just before the tap, and be counted.
  const [x, y] = (await (
    await phone.waitForFunction(nextTap, null, { polling: 250, timeout: 120_000 })
  ).jsonValue())!;
  if (x === undefined) break;
  await phone.waitForTimeout(THINKING_MS);
  await phone.touchscreen.tap(x, y!);
  await phone.waitForTimeout(THINKING_MS);
}
const [opening, tasks]: [number[], number[]] = await phone.evaluate(`[true, false].map((early) =>
  tasks.filter(({ startTime }) => startTime < firstCardAt === early).map(({ duration }) => duration))`);
report("  ms of the longest task before that card", Math.max(0, ...opening));
report(
  "Ms of the longest task in a hand, its coronation and the next deal, CPU slowed 4 times",
  Math.max(0, ...tasks),
  {
    atMost: 100,
  },
);
report("  tasks over 100 ms", tasks.filter((ms) => ms > 100).length);
report("  tasks over 50 ms", tasks.length);
const slow: number[] = await phone.evaluate("[...taps.values()]");
const answers = [...slow, ...Array<number>(Math.max(0, taps - slow.length)).fill(16)];
report("Ms from a tap to the next frame, median", percentile(answers, 0.5), { atMost: 100 });
report(`  longest of ${taps}`, Math.max(...answers));

const scripts: string[] = await phone.evaluate(`performance.getEntriesByType("resource")
  .filter(({ name, startTime }) => name.endsWith(".js") && startTime < firstCardAt).map(({ name }) => name)`);
let gzipped = 0;
for (const url of new Set(scripts)) gzipped += gzipSync(await (await fetch(url)).arrayBuffer()).length;
report("Gzipped kB of JavaScript asked for before the first card", gzipped / 1000, { atMost: 100 });
await phone.close();

for (const study of ["mobility", "strategy", "seating"]) {
  const lab = await newPhone();
  const first = await secondsFor(() =>
    lab.goto(`${site.url}#/lab/${study}`).then(() => lab.locator(".slide").waitFor()),
  );
  const rest = await secondsFor(() => lab.getByText("Finished").waitFor());
  report(`Seconds to the ${study} study's first result`, first, { atMost: 2 });
  report("  to its end", first + rest, { atMost: 15 });
  await lab.close();
}
await browser.close();
await site.close();
