import { readFileSync } from "node:fs";
import { dalmuti } from "../test/support/server.ts";
import { button } from "./support/play.ts";
import { expect, expectAccessible, test } from "./support/site.ts";

test("the page's mobility study gives the command line's figures", async ({ page }) => {
  await page.goto("#/lab");
  await expect(page.getByText("Finished: 3,000 deals.")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText(/Taxes prop up the throne/)).toBeVisible();
  await expectAccessible(page);
  const saving = page.waitForEvent("download");
  await button(page, "Download as CSV").click();
  const { out } = await dalmuti(["lab", "mobility", "--compare", "causes", "--csv"]);
  expect(readFileSync(await (await saving).path(), "utf8")).toBe(out);
  await expect(page.getByText("without the search ahead")).toBeHidden();

  await page.getByText("Change the experiment").click();
  await page.getByLabel("Players").fill("13");
  await page.getByLabel("Question").selectOption("Does a crooked deal pay?");
  await expect(page.getByRole("alert")).toHaveText("Enter a whole number from 2 to 12.");
  await expect(page.locator(".bars").or(page.getByText("Finished"))).toHaveCount(0);
  await page.getByLabel("Players").fill("4");
  await button(page, "Run").click();
  await expect(page.getByText("4 players · Bots: Easy")).toBeVisible();
  await expect(page.locator(".bars")).toContainText("Honest deal");
});

for (const [level, name, deals] of [
  ["medium", "Medium", "200"],
  ["expert", "Expert", "100"],
]) {
  test(`a seed gives the command line's figures with ${level} bots, and the options outlast the page`, async ({
    page,
  }) => {
    await page.goto("#/lab/mobility");
    await page.getByText("Change the experiment").click();
    await page.getByLabel("Deals").fill(deals);
    await page.getByLabel("Seed").fill("7");
    await page.getByLabel("Bots").selectOption(name);
    await button(page, "Run").click();
    await page.reload();
    await expect(page.getByText(`Finished: ${deals} deals.`)).toBeVisible({ timeout: 60_000 });
    const saving = page.waitForEvent("download");
    await button(page, "Download as CSV").click();
    const { out } = await dalmuti([
      "lab",
      "mobility",
      "--compare",
      "causes",
      "--bots",
      level,
      "--deals",
      deals,
      "--seed",
      "7",
      "--csv",
    ]);
    expect(readFileSync(await (await saving).path(), "utf8")).toBe(out);
  });
}

test("a study cancelled before its first result says so, and can be run again", async ({ page }) => {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/study\.worker/, (route) => released.then(() => route.continue()));
  await page.goto("#/lab/seating");
  await button(page, "Cancel").click();
  await expect(page.getByText("Stopped before anything was found.")).toBeVisible();
  release();
  await button(page, "Run again").click();
  await expect(page.getByText("of 6 players, 3.1 change chairs")).toBeVisible();
});

test.describe("in Korean, on the narrowest phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });
  test("the charts have no English, and no label lies on a figure", async ({ page }) => {
    await page.goto("#/lab/mobility");
    await expect(page.getByText("Finished: 3,000 deals.")).toBeVisible({ timeout: 60_000 });
    await button(page, "Preferences").click();
    await page.getByLabel("한국어").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await page.keyboard.press("Escape");
    for (const address of ["#/lab/mobility", "#/strategy"]) {
      await page.goto(address);
      await page
        .locator(address === "#/strategy" ? ".bars" : ".lab-tables svg")
        .first()
        .waitFor();
      expect(await page.locator("main").textContent()).not.toMatch(/[a-z]{3}/);
      const overlaps = await page
        .locator(".bars li")
        .evaluateAll((rows) =>
          rows.map(
            ({ children: [name, figure] }) =>
              name.getBoundingClientRect().right > figure.getBoundingClientRect().left,
          ),
        );
      expect(new Set(overlaps)).toEqual(new Set([false]));
    }
  });
});

test("the strategy page gives the guide's figures", async ({ page }) => {
  const guide = readFileSync("docs/figures.md", "utf8");
  await page.goto("#/strategy");
  const figures = page.locator(".bars b");
  await expect(figures).toHaveCount(12);
  for (const figure of await figures.allTextContents())
    expect(guide).toContain(figure.replace("\u00a0", " "));
});

test("a value out of range is refused with the limit, and a long study can be cancelled", async ({
  page,
}) => {
  await page.goto("#/lab/strategy");
  await expect(page.getByText("without the search ahead")).toBeVisible({ timeout: 60_000 });
  await page.getByText("Change the experiment").click();
  await page.getByLabel("Players").fill("13");
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toHaveText("Enter a whole number from 2 to 12.");
  await page.getByLabel("Players").fill("4");
  await page.getByLabel("Deals").fill("1,000,000");
  await button(page, "Run").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "1000000");
  await button(page, "Cancel").click();
  await expect(page.getByText("Stopped early")).toBeVisible();
  await expect(page.getByText(/Always leading the best number costs/)).toBeVisible();
  await page.getByLabel("Chairs").click();
  await expect(page.getByText("of 6 players, 3.1 change chairs")).toBeVisible();
  await expectAccessible(page);
});
