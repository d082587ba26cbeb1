import { readFileSync } from "node:fs";
import { dalmuti } from "../test/support/server.ts";
import { button } from "./support/play.ts";
import { expect, expectAccessible, test } from "./support/site.ts";

const finished = (page, deals) =>
  expect(page.getByText(`Finished: ${deals} deals.`)).toBeVisible({ timeout: 60_000 });
const printed = async (line, ...rest) => (await dalmuti([...line.split(" "), ...rest])).out;

async function csvOn(page) {
  await page.getByText("The figures behind it").click();
  const saving = page.waitForEvent("download");
  await button(page, "Download as CSV").click();
  return readFileSync(await (await saving).path(), "utf8");
}

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1280, height: 720 } });
  test("a study is one slide, with the command line's figures behind it", async ({ page }) => {
    await page.goto("#/lab");
    await finished(page, "3,000");
    await expect(page).toHaveURL(/#\/lab\/causes\/players-6\/bots-easy\/deals-3000\/seed-1$/);
    await expect(page.getByText(/^Taxes and the first lead hold up the throne/)).toBeVisible();
    await expect(page.getByRole("table")).toHaveCount(0);
    expect(await csvOn(page)).toBe(await printed("lab mobility --compare causes --csv"));
    await expect(page.getByRole("table")).toHaveCount(4);
    await expectAccessible(page);
    await expect(page.getByText("without the search ahead")).toBeHidden();

    await page.getByLabel("Question").selectOption("Does a crooked deal pay?");
    await finished(page, "3,000");
    await page.evaluate(() => scrollTo(0, 0));
    const sentence = page.getByText(/^Cheating pays: .* both Jesters wins 50% of hands, against 7% honestly/);
    expect(
      await sentence.evaluate((line) => Number.parseFloat(getComputedStyle(line).fontSize)),
    ).toBeGreaterThan(36);
    await expect(page.locator(".slide")).toBeInViewport({ ratio: 1 });
  });
});

test("an experiment's address repeats it on another device, house rules and all", async ({
  page,
  browser,
}) => {
  await page.goto("#/lab/standard");
  await expect(page.getByText(/^These are the standard rules/)).toBeVisible({ timeout: 60_000 });
  await page.getByLabel("Players").fill("13");
  await page.getByLabel("Deals").fill("200");
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Bots").selectOption("Medium");
  await page.getByText("Single rules").click();
  await page.getByLabel("By lot").click();
  await page.getByRole("switch", { name: "Merchants’ exchange" }).click();
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toHaveText("Enter a whole number from 2 to 12.");
  await page.getByLabel("Players").fill("4");
  await button(page, "Run").click();
  await expect(page.getByText("4 Medium bots")).toBeInViewport();
  const link = await page.getByLabel("This link repeats the experiment").inputValue();

  const other = await browser.newPage();
  await other.goto(link);
  await finished(other, "200");
  await expect(other.getByText(/exchange needs two Merchants/)).toBeVisible();
  const flags = "--players 4 --bots medium --deals 200 --seed 7 --first-lead lot --merchant-exchange";
  expect(await csvOn(other)).toBe(await printed(`lab mobility --compare standard ${flags} --csv`));
  await other.goto(link.replace(".merchantExchange-true", ""));
  await expect(other.getByRole("alert")).toContainText("damaged");
  await other.close();

  await page.goto("#/lab");
  await expect(page).toHaveURL(link);
  await page.getByLabel("Question").selectOption("Why does the top stay on top?");
  await expect(page.getByRole("alert")).toContainText("needs rules that have both");
  await expect(page.locator(".slide")).toHaveCount(0);
});

test("the expert gives the command line's figures too, and is said not to search", async ({ page }) => {
  await page.goto("#/lab/causes/bots-expert/deals-100/seed-7");
  await finished(page, "100");
  await expect(page.getByText("without the search ahead")).toBeVisible();
  expect(await csvOn(page)).toBe(
    await printed("lab mobility --compare causes --bots expert --deals 100 --seed 7 --csv"),
  );
});

test("a study cancelled before its first result says so, and can be run again", async ({ page }) => {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/study\.worker/, (route) => released.then(() => route.continue()));
  await page.goto("#/lab/seating");
  await button(page, "Cancel").click();
  await expect(page.getByText("Stopped before anything was found.")).toBeVisible();
  release();
  await button(page, "Run again").click();
  await expect(page.getByText(/^Of 6 players, 4 change chairs .* or 3\.1 /)).toBeVisible();
  await button(page, "Players: fewer").click();
  await expect(page.getByText(/^Of 5 players, 3 change chairs .* or 2\.4 /)).toBeVisible();
  await expect(page).toHaveURL(/seating\/players-5$/);
});

test.describe("in Korean, on the narrowest phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: "ko" });
  test("the charts have no English, and nothing overlaps or overflows", async ({ page }) => {
    for (const address of ["#/lab/cheating/players-12/deals-100", "#/lab/strategy"]) {
      await page.goto(address);
      await expect(
        page.getByRole("status").filter({ hasText: address === "#/lab/strategy" ? "2,000" : "100판" }),
      ).toBeVisible();
      await page.getByText("자세한 수치").click();
      await page.locator(".lab-readings").first().waitFor();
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
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });
});

test("the study of habits has its figures at once, and runs any other experiment", async ({ page }) => {
  await page.goto("#/lab/strategy");
  await expect(page.getByText(/^Always leading the best number is the worst habit/)).toBeVisible();

  await page.getByText("Change the experiment").click();
  await page.getByLabel("Bots").selectOption("Easy");
  await page.getByLabel("Deals").fill("1,000,000");
  await button(page, "Run").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "1000000");
  await button(page, "Cancel").click();
  await expect(page.getByText("Stopped early")).toBeVisible();
  await expect(page.locator(".slide")).toContainText("Places lost a hand");
});

test("300 records open as a summary, past a torn one, and any hand of them can be looked at", async ({
  page,
}, info) => {
  const file = info.outputPath("hands.jsonl");
  const { transitions } = JSON.parse(
    await printed(
      "simulate --players 5 --hands 300 --bots easy --seed 3 --first-lead lot --json --records",
      file,
    ),
  );
  const text = readFileSync(file, "utf8");
  await page.goto("#/lab/our-table");
  await page.getByLabel("Records of hands").setInputFiles([
    { name: "hands.jsonl", mimeType: "text/plain", buffer: Buffer.from(text) },
    { name: "torn.jsonl", mimeType: "text/plain", buffer: Buffer.from(text.slice(0, 500)) },
  ]);
  await expect(
    page.getByText(`The throne was kept in ${transitions[0][0]} of 300 hands, which is more than luck.`),
  ).toBeVisible();
  await expect(page.getByText(/about as safe as among Easy/)).toBeVisible();
  await expect(page.getByRole("alert")).toContainText(/One record is not valid.*torn\.jsonl, record 1:/);
  expect(await csvOn(page)).toBe(await printed("lab our-table --csv", file));
  await expect(page.getByRole("table", { name: /^5 players, First lead by lot/ })).toBeVisible();

  await page.getByText("Look at one hand").click();
  await page.getByLabel("Record, 1 to 301").fill("300");
  await expect(page.locator(".open-hands .name")).toHaveText(
    JSON.parse(text.trim().split("\n").at(-1)).players,
  );
  await expectAccessible(page);
});
