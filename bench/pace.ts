// Taps, and seconds by the wall clock, in a hand of six: npx tsx bench/pace.ts
import { chromium, type Page } from "@playwright/test";
import { button } from "../e2e/support/play.ts";
import { chromiumArgs, findChromium } from "../scripts/chromium.js";
import { ServerProcess } from "../test/support/server.ts";
import { percentile, report } from "./figures.ts";

const SOLO_PHONES = 3;

interface Played {
  seconds: number;
  /** Taps that were no decision: Ready without both Jesters, asking for the next hand, and a pass with nothing to play. */
  idle: number;
  taps: number;
}

/** Runs in the page. It takes no time to think, plays its worst cards, and never skips to the result. */
function playOn(): void {
  const played: Played[] = [];
  Object.assign(window, { played });
  let hand: (Played & { began: number }) | undefined;
  let tapped = "";
  setInterval(() => {
    const over = document.querySelector(".game-break") !== null;
    if (over && hand && hand.seconds === 0) {
      hand.seconds = (performance.now() - hand.began) / 1000;
      played.push(hand);
    }
    if (!over && !(hand?.seconds === 0) && document.querySelector(".game"))
      hand = { began: performance.now(), seconds: 0, idle: 0, taps: 0 };
    const asked = document.querySelector(".status-asked");
    if (!hand || !asked) return;
    const open = [...document.querySelectorAll<HTMLElement>('.dock button[aria-disabled="false"]')];
    const labels = open.map(({ textContent }) => textContent);
    const main = open.find((button) => button.matches(".actions > :last-child"));
    const card = open.findLast((button) =>
      button.matches('.stack-of-rank[aria-pressed="false"]:not([aria-label^=Jester])'),
    );
    const jester = open.find((button) => button.matches(".stack-of-rank"));
    const target = main ?? card ?? jester ?? open[labels.indexOf("Pass")];
    const screen = over
      ? "over"
      : document.querySelector(".game")!.textContent + open.map(({ ariaLabel }) => ariaLabel).join();
    // A set that is chosen waits for Play to open. A gift may need a second card.
    const chosen = document.querySelector('.stack-of-rank[aria-pressed="true"]') && !screen.includes("Give");
    if (!target || screen === tapped || (chosen && !main)) return;
    tapped = screen;
    hand.taps++;
    if (/^(Ready|Pass)$/.test(target.textContent) && !labels.includes("Revolution")) hand.idle++;
    target.click();
  }, 50);
}

const server = await new ServerProcess().start();
const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });

async function phoneAt(url: string, tap: string): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.goto(url);
  await page.getByRole("textbox", { name: "Your name" }).fill(tap);
  await button(page, tap).click();
  return page;
}

async function measure(where: string, phones: Page[]): Promise<void> {
  const hands = (await Promise.all(phones.map((phone) => phone.evaluate<Played[]>("played")))).flat();
  const mean = (of: keyof Played): number => hands.reduce((sum, hand) => sum + hand[of], 0) / hands.length;
  report(`Hands played ${where}`, hands.length);
  report("  taps a hand", mean("taps"));
  report("  of which no decision", mean("idle"), { atMost: 1 });
  report(
    "  seconds a hand, median",
    percentile(
      hands.map(({ seconds }) => seconds),
      0.5,
    ),
  );
}

try {
  const host = await phoneAt(server.url, "Host a table");
  for (let bots = 0; bots < 4; bots++) await button(host, "Add bot").click();
  const table = [host, await phoneAt(host.url(), "Join the table")];
  await host.getByRole("heading", { name: "6 players" }).waitFor();
  await button(host, "Start").click();
  for (const phone of table) await phone.evaluate(playOn);
  const alone: Page[] = [];
  while (alone.length < SOLO_PHONES) {
    alone.push(await phoneAt(server.url, "Play now"));
    await alone.at(-1)!.evaluate(playOn);
  }
  for (const phone of [...table, ...alone])
    await phone.waitForFunction(() => "played" in window && String(window.played) !== "", null, {
      polling: 1000,
      timeout: 240_000,
    });
  await measure("alone with five bots", alone);
  await measure("by each of two people with four bots", table);
} finally {
  await browser.close();
  await server.remove();
}
