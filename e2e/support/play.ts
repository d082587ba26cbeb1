import type { Locator, Page } from "@playwright/test";

export const button = (page: Page | Locator, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });

export const handOf = (page: Page): Locator => page.getByRole("region", { name: "Your hand" });

export const ranksOf = (page: Page): Locator => handOf(page).getByRole("button");

/** The hand as a screen reader would read it. */
export async function cardsOf(page: Page): Promise<string[]> {
  await ranksOf(page).first().waitFor();
  return ranksOf(page).evaluateAll((ranks) => ranks.map((rank) => rank.ariaLabel!));
}

/** Plays the cards that one tap on this number chooses. */
export async function playSet(page: Page, card: number): Promise<void> {
  await button(page, new RegExp(`^${card},`))
    .and(page.locator('[aria-disabled="false"]'))
    .click();
  await button(page, "Play").click();
}

/** The size of the smallest text on screen, in pixels. A card's numeral is part of its picture. */
export function smallestText(page: Page): Promise<number> {
  return page.evaluate(() => {
    const sizes = [...document.querySelectorAll("body *:not(svg *, .visually-hidden, .visually-hidden *)")]
      .filter(
        (element) =>
          element.checkVisibility() &&
          [...element.childNodes].some((node) => node instanceof Text && node.data.trim()),
      )
      .map((element) => Number.parseFloat(getComputedStyle(element).fontSize));
    return Math.min(...sizes);
  });
}

export async function openMenu(page: Page, section: string): Promise<void> {
  await button(page, "Table menu").click();
  await button(page.getByRole("dialog"), section).click();
}

/** Unfolds the house rules, and then the single rules behind their named variants. */
export async function openSingleRules(page: Page): Promise<void> {
  for (const hasText of ["House rules", "Single rules"]) await page.locator("summary", { hasText }).click();
}

/**
 * Has the page play by itself, pressing the buttons that a person would, until it shows the result of a hand.
 * It runs inside the page, since a round trip for each of a hand's hundreds of taps would take minutes.
 */
export async function playToResult(page: Page, hand = 1): Promise<void> {
  await page.waitForFunction(
    tapUnlessOver,
    { hand, moves: Number.POSITIVE_INFINITY },
    { polling: 40, timeout: 240_000 },
  );
}

/** The same, until the hand's log has this many lines. */
export async function playUntilLogged(page: Page, hand: number, moves: number): Promise<void> {
  await page.waitForFunction(tapUnlessOver, { hand, moves }, { polling: 40, timeout: 240_000 });
}

function tapUnlessOver({ hand, moves }: { hand: number; moves: number }): boolean {
  const showing = Number(document.querySelector(".game h1")?.textContent?.match(/^Hand (\d+)$/)?.[1] ?? hand);
  const logged = document.querySelectorAll(".game-side .hand-log p").length;
  if (showing > hand || (showing === hand && (logged >= moves || document.querySelector(".game-break"))))
    return true;
  document.querySelector<HTMLElement>(".curtain [data-main=true]")?.click();
  const open = [...document.querySelectorAll<HTMLElement>('.dock button[aria-disabled="false"]')];
  const main = open.find((button) => button.matches(".actions-main"));
  const ranks = open.filter((button) => button.matches(".stack-of-rank:not([aria-label^=Jester])"));
  const unpicked = ranks.findLast((rank) => rank.ariaPressed === "false");
  const jesters = open.find((button) => button.matches(".stack-of-rank"));
  const picked = open.some((button) => button.matches(".stack-of-rank[aria-pressed=true]"));
  const giving = document.querySelector(".actions-main")?.textContent === "Give";
  const choice = picked && !giving ? undefined : (unpicked ?? jesters);
  (
    main ??
    choice ??
    open.find((button) => button.textContent === "Pass" && button.ariaPressed === null) ??
    open.find((button) => button.matches(".skip-to-result"))
  )?.click();
  return false;
}
