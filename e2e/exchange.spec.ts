import { Evening } from "../test/support/evening.ts";
import { expect, test } from "./support/night.ts";
import { button, ranksOf } from "./support/play.ts";
import { expectAccessible } from "./support/site.ts";

test("the highest Merchant picks a partner, and only those two are told the cards", async ({ night }) => {
  const names = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus"];
  const evening = new Evening(names, { settings: { merchantExchange: true, coverSeconds: null } });
  evening
    .deal([
      [9, 10, 11],
      [9, 10],
      [3, 3],
      [8, 8],
      [12, 12],
      [5, 6],
      [4, 7, 7],
    ])
    .playUntil("tax");
  for (const name of ["Ada", "Ben"]) evening.answers(name);
  await night.begin(evening);
  const [cleo, dev, eve] = [await night.seat("Cleo"), await night.seat("Dev"), await night.seat("Eve")];

  await expect(button(cleo, "Keep my cards")).toBeVisible();
  await ranksOf(cleo).click({ force: true });
  await expect(cleo.getByText("Chance picks the card")).toBeVisible();
  await button(cleo, "Exchange…").click();
  await expectAccessible(cleo);
  await button(cleo.getByRole("dialog"), "Eve").click();

  await expect(eve.locator(".status")).toContainText(
    "In the exchange with Cleo you lost a 12, and drew a 3.",
  );
  await expect(ranksOf(cleo)).toHaveCount(2);
  await expect(dev.locator(".centre")).toContainText("Cleo and Eve exchange a card.");
  await expect(dev.getByText(/you lost/)).toHaveCount(0);
});
