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
});

test("a value out of range is refused with the limit, and a long study can be cancelled", async ({
  page,
}) => {
  await page.goto("#/lab/strategy");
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
  await expect(page.getByText(/Always leading the best rank costs/)).toBeVisible();
  await page.getByLabel("Chairs").click();
  await expect(page.getByText("of 6 players, 3.1 change chairs")).toBeVisible();
  await expectAccessible(page);
});
