// How soon the house rules' form says what a change does: npx tsx bench/variants.ts
import { chromium } from "@playwright/test";
import { button } from "../e2e/support/play.ts";
import { hostSite } from "../e2e/support/site.ts";
import { chromiumArgs, findChromium } from "../scripts/chromium.js";
import { report, timed } from "./figures.ts";

const site = await hostSite();
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
const phone = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: "block" });
const answered = (yes: boolean): Promise<unknown> =>
  phone.waitForFunction((busy) => document.querySelector(".effect")?.ariaBusy === busy, String(!yes));

await phone.goto(site.url);
await button(phone, "Set up a game").click();
await phone.locator("summary", { hasText: "House rules" }).click();
await answered(true);
// The browser reports no task under 50 ms.
await phone.evaluate(`window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" })`);
const waits: number[] = [];
for (let round = 0; round < 3; round++) {
  for (const name of ["A fair society", "A harsh society", "Upheaval", "By the book"]) {
    const change = async (): Promise<void> => {
      await Promise.all([answered(false), phone.getByRole("radio", { name }).click()]);
      await answered(true);
    };
    waits.push(await timed(change));
  }
}
report("Seconds from a change to its picture and sentence, the longest of 12", Math.max(...waits) / 1000, {
  atMost: 2,
});
report("Tasks of over 50 ms on the page meanwhile", await phone.evaluate<number>("tasks.length"));
await browser.close();
await site.close();
