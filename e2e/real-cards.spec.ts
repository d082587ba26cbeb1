import { button, openSingleRules } from "./support/play.ts";
import { expect, expectAccessible, test } from "./support/site.ts";

test("an evening with real cards: ranks, taxes, chairs, a greater revolution, a latecomer, undo and a refresh", async ({
  page,
}) => {
  const ranks = page.getByRole("region", { name: /^Hand/ }).locator(".name");
  const add = async (names) => {
    await page.getByRole("textbox", { name: "Name", exact: true }).fill(names);
    await button(page, "Add").click();
  };
  await page.goto("#/real-cards");
  await add("Ada, Ben, Cleo, Dev");
  await openSingleRules(page);
  await page.getByLabel("Fewest moves").click();
  await button(page, "Draw for ranks").click();
  await button(page, "Rank us as we sit").click();
  await expect(page.getByText("Dev pays Ada their best 2 cards")).toBeVisible();
  await button(page, "Someone calls a revolution").press("Enter");
  await page.keyboard.press("ArrowDown");
  await expect(button(page, "Undo: ranking as you sit")).toBeAttached();
  await button(page.getByRole("dialog"), "Dev").click();
  await expect(ranks).toHaveText(["Dev", "Cleo", "Ben", "Ada"]);
  await expect(page.getByRole("region", { name: "Chairs" })).toContainText(/counter-clockwise.*Nobody moves/);

  await button(page, "Play: Dev leads").click();
  await add("Eve");
  await expect(page.getByText("In at the next deal: Eve")).toBeVisible();
  await button(page, "Ada").click();
  await button(page, "Undo: Ada went out").dblclick();
  await expect(button(page, "Undo: Eve arrived")).toBeVisible();
  await expect(page.getByText("Undone: Ada went out")).toBeVisible();
  for (const name of ["Cleo", "Dev", "Ben"]) await button(page, name).click();
  await page.reload();
  await expect(ranks).toHaveText(["Cleo", "Dev", "Eve", "Ben", "Ada"]);
  await expect(page.getByText(/moves to where/)).toHaveCount(2);
  await expect(page.getByText(/Eve\W+pulls up a chair between\W+Dev\W+and\W+Ben/)).toBeVisible();
  await button(page, "Dev leaves").click();
  await expect(page.getByText("Eve pays Ben their best card")).toBeVisible();
  await expect(page.getByRole("region", { name: "Chairs" })).toContainText(
    /moves to where.*Dev has left: take/,
  );
  await openSingleRules(page);
  await page.getByLabel("Philanthropic").click();
  await expect(page.getByRole("region", { name: "Scores" })).toBeVisible();
  await button(page, /^Undo: Scoring/).click();
  await expect(page.getByRole("region", { name: "Scores" })).toBeHidden();
  await expect(page.getByRole("img", { name: /chart of everyone’s rank/ })).toBeVisible();
  await page.getByText("How often is our throne kept?").click();
  await expect(page.getByText(/^One hand is too few to tell/)).toBeVisible();
  await expectAccessible(page);

  await button(page, /Correct \W*Cleo/).click();
  const name = page.getByRole("dialog").getByRole("textbox");
  await name.fill("dev");
  await name.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Someone else has had that name this evening.");
  await name.fill("Chloe");
  await button(page, "Save").click();
  await button(page, "Begin a new evening").click();
  await button(page, "Cancel").click();
  await page.reload();
  await expect(ranks).toHaveText(["Chloe", "Ben", "Eve", "Ada"]);
  await button(page, "Begin a new evening").click();
  await button(page, "Begin anew").click();
  await expect(page.getByText("Who is playing?")).toBeVisible();
});

test("a double tap removes one name and records no finisher, and long names stay whole", async ({ page }) => {
  const names = ["Alexandria Senior", "Alexandria Junior", "Cleo", "Dev"];
  await page.goto("#/real-cards");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill(["Ada", "Ava", ...names].join());
  await button(page, "Add").click();
  await button(page, "Ada leaves").dblclick();
  await button(page, "Ava leaves").dblclick();
  await expect(page.locator(".real-guests .name")).toHaveText(names);
  await button(page, "Draw for ranks").click();
  await button(page, "Rank us as we sit").click();
  const cut = await page
    .locator(".chairs .name")
    .evaluateAll((all) => all.map((name) => name.scrollWidth > name.clientWidth));
  expect(cut).toEqual([false, false, false, false]);
  await button(page, /^Play: /).dblclick();
  await expect(button(page, "Undo: hand 1 began")).toBeVisible();
});

test("the deck prints as nine sheets of poker-size cards and one of rules, on either paper", async ({
  page,
}) => {
  await page.goto("#/print");
  await expect(page.locator(".sheet-cards .card")).toHaveCount(80);
  for (const [paper, width] of [
    ["A4", 595],
    ["Letter", 612],
  ]) {
    await page.getByLabel(paper).click();
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    const widths = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)].map(([, points]) => Math.round(points));
    expect(widths).toEqual(Array(10).fill(width));
  }
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".sheet-cards .card").first().boundingBox()).toMatchObject({
    width: expect.closeTo(240, 0),
    height: expect.closeTo(336, 0),
  });
  const twoInches = await page
    .locator(".sheet-ruler path")
    .evaluate((path) => path.getBoundingClientRect().width);
  expect(twoInches).toBeCloseTo(192, 0);
});
