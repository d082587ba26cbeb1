import { readFileSync } from "node:fs";
import { button, cardsOf, openMenu } from "./support/play.ts";
import { expect, expectAccessible, test } from "./support/site.ts";

/** All that 0.1.0 kept after an evening's use, with its links and what its screens showed. */
const released = () => JSON.parse(readFileSync("test/fixtures/browser-2.json", "utf8"));

const scoresOn = (page) => page.getByRole("region", { name: "Scores" }).getByRole("listitem");

async function restore(page, kept) {
  await page.goto("icon.svg");
  await page.evaluate(async ({ local, version, games, hands }) => {
    for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
    const opening = indexedDB.open("dalmuti-solo", version);
    opening.onupgradeneeded = () => {
      const gameStore = opening.result.createObjectStore("games", { keyPath: "id" });
      const handStore = opening.result.createObjectStore("hands");
      for (const game of games) gameStore.put(game);
      for (const [key, hand] of hands) handStore.put(hand, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, kept);
}

test("all that 0.1.0 kept in the browser opens whole, and so do its links", async ({ page }) => {
  const kept = released();
  const { links, seen } = kept;
  await restore(page, kept);
  await page.goto("");
  await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue("Rosalind");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Show all 3").click();
  await expect(page.locator(".home-tables b")).toHaveText([/On this device/, /Table /, /Against 5 bots/]);

  for (const hand of ["daily", "deal", "career", "puzzle", "solo"]) {
    await page.goto(links[hand]);
    await page.reload();
    expect(await cardsOf(page), hand).toEqual(seen[hand]);
  }
  await openMenu(page, "Look back");
  await page.getByLabel("The evening").click();
  await page.getByText("Every hand’s result").click();
  await expect(button(page, /^Replay hand/)).toHaveCount(2);
  await page.goto("#/practice/again");
  await expect(page.getByText("Last time, the choice was to")).toBeVisible();
  await page.goto("#/real-cards");
  await expect(scoresOn(page)).toHaveText(seen.scores);
  await expect(page.getByText("could not be read")).toBeHidden();
});

test("a progress file of 0.1.0 is imported whole", async ({ page }) => {
  const { file } = released();
  await page.goto("#/practice");
  const early = page.waitForEvent("download");
  await button(page, "Export").click();
  await early;
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "progress.json", mimeType: "application/json", buffer: Buffer.from(file) });
  await expect(page.getByText("has been added to yours")).toBeVisible();
  await button(page, "No file?").click();
  await expect(page.getByRole("dialog")).toContainText("Import from text");
  const shown = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  const saving = page.waitForEvent("download");
  await button(page, "Export").click();
  const { progress, ownPuzzles } = JSON.parse(file);
  const exported = JSON.parse(readFileSync(await (await saving).path(), "utf8"));
  expect(exported).toMatchObject({ progress, ownPuzzles });
  expect(JSON.parse(shown)).toEqual(exported);
});

test("a daily deal's result comes by itself once its worker can be fetched", async ({ page, context }) => {
  await restore(page, released());
  await context.route("**/grade.worker*", (route) => route.abort());
  await page.goto("#/practice/daily/2026-12-20");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  const retry = await new Promise((held) => context.route("**/grade.worker*", held, { times: 1 }));
  await expect(page.getByRole("alert")).toBeVisible();
  await retry.continue();
  await expect(page.getByRole("row", { name: /^You / })).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a damaged game and damaged progress are told of and kept, and cost nothing else", async ({ page }) => {
  const kept = released();
  const damaged = kept.local["dalmuti:practice:1"].replace('"missed":false', '"missed":"no"');
  kept.local["dalmuti:practice:1"] = damaged;
  // A table of the first release, whose upgrade fails.
  const torn = { id: "00000000", playedAt: 1, table: { score: {} } };
  await restore(page, { ...kept, version: 1, games: [torn, ...kept.games] });
  await page.goto("#/practice");
  await expect(page.getByRole("alert")).toContainText("all of your practice progress could not be read");
  await expectAccessible(page);
  const saving = page.waitForEvent("download");
  await button(page, "Save a copy of it").click();
  expect(Object.values(JSON.parse(readFileSync(await (await saving).path(), "utf8")))).toEqual([damaged]);
  await button(page.getByRole("alert"), "Close").click();
  await expect(page.getByRole("link", { name: /The village.*At hand 3/ })).toBeVisible();

  await page.goto("#/");
  await page.getByRole("link", { name: "A game that can’t be read" }).click();
  await expect(page.getByText("It is kept as it is")).toBeVisible();
  await page.goto(kept.links.solo);
  expect(await cardsOf(page)).toEqual(kept.seen.solo);
});

test("a daily or career hand that is against the rules is set aside, and play goes on", async ({ page }) => {
  const kept = released();
  const progress = JSON.parse(kept.local["dalmuti:practice:1"]);
  const hands = [...Object.values(progress.dailies), ...Object.values(progress.runs).map(({ hand }) => hand)];
  for (const hand of hands) hand.moves = [{ player: 0, type: "play", cards: [1, 1, 1] }];
  kept.local["dalmuti:practice:1"] = JSON.stringify(progress);
  await restore(page, kept);
  await page.goto(kept.links.daily);
  await expect(page.getByRole("alert")).toContainText("all of your practice progress could not be read");
  expect(await cardsOf(page)).not.toEqual([]);
  await page.goto(kept.links.career);
  await expect(page.getByRole("heading", { name: /The village/ })).toBeVisible();
  expect(await cardsOf(page)).not.toEqual([]);
});

test("when storage fills, each page says so at its first failed save, until there is room", async ({
  page,
}) => {
  await restore(page, released());
  await page.goto("#/real-cards");
  await scoresOn(page).first().waitFor();
  await page.evaluate(() => {
    localStorage.filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler += "x".repeat(size);
      } catch {}
    }
  });
  const alarm = page.getByRole("alert").filter({ hasText: "Not saved" });
  await button(page, "Cleo").click();
  await expect(alarm).toBeInViewport();
  const header = await page.locator(".page-head h1").boundingBox();
  expect((await alarm.boundingBox()).y).toBeGreaterThan(header.y + header.height);
  await expectAccessible(page);
  await button(alarm, "Close").click();
  await button(page, "Ada").click();
  await expect(button(page, "Undo: Ada went out")).toBeVisible();
  await expect(alarm).toBeHidden();

  await page.goto("#/");
  await page.getByRole("textbox", { name: "Your name" }).fill("Rosalind the Fair");
  await expect(alarm).toBeVisible();
  await button(page, "Preferences").click();
  await button(alarm, "Close").click({ trial: true });
  await page.keyboard.press("Escape");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.getByRole("textbox", { name: "Your name" }).fill("Rosa");
  await expect(alarm).toBeHidden();
  await page.goto("#/real-cards");
  await page.reload();
  await expect(button(page, "Undo: Ada went out")).toBeVisible();
});

test("an iPhone's icon that opens empty says why, and how to bring things along, until it is in use", async ({
  page,
}) => {
  const offer = page.getByText("Played in Safari before?");
  await page.goto("");
  await expect(button(page, "Play now")).toBeVisible();
  await expect(offer).toBeHidden();
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.reload();
  await offer.click();
  await expect(page.getByText("To bring a seat")).toBeVisible();
  await page.getByRole("textbox", { name: "Your name" }).fill("Oma");
  await page.reload();
  await expect(button(page, "Play now")).toBeVisible();
  await expect(offer).toBeHidden();
});
