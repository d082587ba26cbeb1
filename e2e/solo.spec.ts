import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { button, cardsOf, handOf, openMenu, playToResult, ranksOf } from "./support/play.ts";
import { expect, expectAccessible, hostSite, test } from "./support/site.ts";

for (const locale of ["en-US", "de-DE", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("at most 100 kB of gzipped JavaScript comes before the first card, and nothing from elsewhere", async ({
      page,
      site,
    }) => {
      // More is fetched straight after the first card, so the page itself notes when that came.
      await page.addInitScript(() => {
        new MutationObserver(() => {
          if (document.querySelector(".stack-of-rank")) globalThis.firstCardAt ??= performance.now();
        }).observe(document, { childList: true, subtree: true });
      });
      const responses = [];
      page.on("response", (response) => responses.push(response));
      await page.goto("");
      await page.locator(".home-ways .button-primary").click();
      await page.locator(".stack-of-rank").first().waitFor();
      const scripts = await page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .flatMap(({ name, startTime }) => (name.endsWith(".js") && startTime < firstCardAt ? name : [])),
      );
      const sizes = scripts.map((url) => gzipSync(readFileSync(url.replace(site, "dist/web/"))).length);
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);
      expect(responses.filter((response) => !response.url().startsWith(site))).toEqual([]);
    });
  });
}

test("a solo game against experts is kept over a refresh, reviewed, saved as a record, and graded unless hinted", async ({
  page,
}) => {
  await page.goto("");
  await button(page, "Set up a game").click();
  await page.getByLabel("Expert").click();
  await button(page, "Deal").click();
  const cards = await cardsOf(page);
  await page.reload();
  expect(await cardsOf(page)).toEqual(cards);
  await openMenu(page, "This table");
  await page.getByLabel("Fast").click();
  await button(page, "Close").click();
  // Whatever has to be tapped before the first real choice, and then the hint.
  await page.waitForFunction(
    () => {
      const open = [...document.querySelectorAll('.dock button:not([aria-disabled="true"])')];
      const hint = open.find(({ ariaLabel }) => ariaLabel === "Hint");
      (
        hint ??
        open.find(({ textContent, ariaPressed }) => /^(Ready|Pass)$/.test(textContent) && !ariaPressed)
      )?.click();
      return hint;
    },
    null,
    { polling: 40 },
  );
  await expect(page.getByRole("complementary", { name: "Coach" })).toBeVisible();
  await playToResult(page);

  await button(page, "Look back").click();
  const graded = await page.getByText(/^Places given away: \d/).textContent({ timeout: 60_000 });
  await expectAccessible(page);
  // As on a slow phone, the tap comes before the picture has been drawn.
  await page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (done) {
      setTimeout(() => toBlob.call(this, done), 1000);
    };
  });
  await page.getByLabel("The evening").click();
  await expect(page.locator(".honours li")).toHaveCount(6);
  const picture = page.waitForEvent("download");
  await button(page, "Save a picture").click();
  expect(readFileSync(await (await picture).path()).toString("latin1", 1, 4)).toBe("PNG");
  await button(page, "No file?").click();
  await expect(page.getByRole("img", { name: "dalmuti-evening.png" })).toHaveJSProperty("naturalWidth", 1080);
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  await page.getByLabel("Every move").click();
  await button(page, "To the end").click();
  await expect(page.getByRole("dialog").locator(".open-hands li")).toHaveCount(1);
  await expectAccessible(page);
  const saving = page.waitForEvent("download");
  await button(page, "Download the record").click();
  const saved = await (await saving).path();

  await page.getByRole("link", { name: "Open a record" }).click();
  await page.getByLabel("Records of hands").setInputFiles(saved);
  await expect(page.getByText("The cards are dealt.")).toBeVisible();
  await expectAccessible(page);
  await page
    .getByLabel("Records of hands")
    .setInputFiles({ name: "torn.json", mimeType: "application/json", buffer: Buffer.from('{\n"format": ') });
  await expect(page.getByRole("alert")).toContainText(/not a valid record.*line 2/i);

  await page.goto("#/practice");
  await page.waitForFunction(() => localStorage["dalmuti:practice:2"]?.includes('"seen":1'));
  await expect(page.getByText("Play a hand, and the coach grades your choices")).toBeVisible();
  // The same hand as if no hint had been asked for, which spares playing another.
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const games = (await done(indexedDB.open("dalmuti-solo")))
      .transaction("games", "readwrite")
      .objectStore("games");
    const [game] = await done(games.getAll());
    await done(games.put({ ...game, hinted: [] }));
    localStorage.removeItem("dalmuti:practice:2");
  });
  await page.reload();
  await expect(
    page.getByText(`You gave away ${graded.match(/\d+\.\d/)[0]} places in your first hand`),
  ).toBeVisible();
});

test("what the first release kept in the browser opens whole, in two tabs at once", async ({
  page,
  context,
}) => {
  await page.goto("#/credits");
  await page.evaluate(
    async ({ local, games, hands }) => {
      for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
      const opening = indexedDB.open("dalmuti-solo", 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("games", { keyPath: "id" }).put(games[0]);
        opening.result.createObjectStore("hands").put(hands[0], [games[0].id, 1]);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
    },
    JSON.parse(readFileSync("test/fixtures/browser-1.json", "utf8")),
  );
  await page.reload();
  await page.goto("#/real-cards");
  await expect(page.getByRole("region", { name: "Scores" }).getByRole("listitem")).toHaveText([
    "Cleo2 points",
    "Ada1 point",
    "Ben0 points",
  ]);
  await page.goto("#/");
  await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue("Rosalind");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("link", { name: /Table KW7F4X/ })).toBeVisible();
  await page.getByRole("link", { name: /Against 3 bots/ }).click();
  await expect(page.getByRole("region", { name: "Unseen cards" })).toBeVisible();

  const other = await context.newPage();
  await other.goto(page.url());
  const before = await cardsOf(other);
  const hintOn = (page) => page.getByRole("complementary", { name: "Coach" }).getByRole("status");
  for (const tab of [other, page]) await button(tab, "Hint").click();
  await expect(hintOn(page)).toHaveText(/^[^.]+\. [^.]+\.$/);
  await expect(button(page, /needs a lead$|somebody’s worse set$/).first()).toBeVisible();
  await expectAccessible(page);
  const best = await hintOn(page).textContent();
  const reasons = [];
  for (let said = best; reasons.length === 0 || said !== best; said = await hintOn(page).textContent()) {
    reasons.push(said);
    await button(page, "Or show the next choice").click();
    await expect(hintOn(page)).not.toHaveText(said);
  }
  expect(new Set(reasons).size).toBe(reasons.length);
  expect(reasons.length).toBeGreaterThan(4);
  await button(page, "Play").click();
  await expect(other.getByText(best)).toBeHidden();
  await expect.poll(() => cardsOf(other)).not.toEqual(before);
  await openMenu(page, "Look back");
  await page.getByLabel("The evening").click();
  await expect(page.getByText(/A long reign|Wore the crown/).first()).toBeVisible();
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });
  test("solo play and real cards work once the host is gone", async ({ page }) => {
    const site = await hostSite();
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const manifest = await (
      await page.request.get(await page.locator("link[rel=manifest]").evaluate((link) => link.href))
    ).json();
    expect(manifest).toMatchObject({ display: "browser", display_override: ["standalone"], start_url: "./" });
    await site.close();
    await page.reload();
    await button(page, "Host a table").click();
    await expect(page.getByRole("alert")).toContainText("Games against bots work offline");
    await button(page, "Play now").click();
    await expect(ranksOf(page).first()).toBeVisible();
    await page.goto(`${site.url}#/real-cards`);
    await expect(page.getByText("Who is playing?")).toBeVisible();
  });
});

test("the lessons can be followed to the end by doing what they say", async ({ page }) => {
  await page.goto("");
  await page.getByRole("textbox", { name: "Your name" }).fill("alda");
  await page.goto("#/learn");
  for (const [advice, ...taps] of [
    ["Tap your 11s", /^11,/, "Play"],
    ["Play your 7s", /^7,/, "Play"],
    ["tap Pass", "Pass"],
    ["tap your 9", /^9,/, "Play"],
    ["all three 12s", /^12,/, "Play"],
    ["Lead your last card", /^8,/, "Play"],
    ["First out!", "Next"],
    ["Tap Ready", "Ready"],
    ["your lone 9 and 12", /^9,/, /^12,/, "Give"],
    ["You got the 1 and a 2", "Next"],
    ["Tap Revolution", "Revolution"],
    ["the throne is yours", "Next"],
  ]) {
    await expect(page.getByText(advice)).toBeVisible();
    if (advice === "Play your 7s") {
      await expect(page.getByText("Bruno’s two 9s")).toBeVisible();
      await button(page, "Pass").click({ force: true });
      await expect(page.getByText("Not now: this step teaches")).toBeVisible();
      await expectAccessible(page);
    }
    // A second tap on these must not skip the conclusion.
    for (const tap of taps)
      await button(page, tap).click({ clickCount: ["Give", "Revolution"].includes(tap) ? 2 : 1, delay: 60 });
  }
  await expect(button(page, "Play now")).toHaveAccessibleDescription("You and five bots: Gentle");
  await button(page, "Play now").click();
  await expect(handOf(page)).toBeVisible();
});
