import { expect, test } from "./support/night.ts";
import { button, handOf, openSingleRules } from "./support/play.ts";
import { expectAccessible, hostSite } from "./support/site.ts";

const NAME = "<b>Oma’s</b> 👑 #1?";

test("a variant is invented, measured, named and sent, and whoever opens it plays it", async ({ night }) => {
  await night.begin();
  const site = await hostSite();
  const ada = await night.device();
  await ada.goto(site.url);
  await button(ada, "Set up a game").click();
  await openSingleRules(ada);
  const effect = ada.getByRole("status").filter({ hasText: "bots" });
  await ada.getByRole("radio", { name: "Binding passes" }).click();
  await expect(effect).toContainText(/^Easy bots can’t tell binding passes .* fewer turns\.$/);
  await ada.getByRole("radio", { name: "A fair society" }).click();
  await expect(effect).toContainText(
    "Among 6 Easy bots, the throne is kept less often, the climb from the bottom is quicker",
  );
  await button(ada, "Back to the rules before").click();
  await ada.getByRole("switch", { name: "Merchants’ exchange" }).click();
  await ada.getByRole("radio", { name: "No taxes", exact: true }).click();
  await expect(ada.getByText("with no taxes there is no exchange")).toBeVisible();
  await ada.getByLabel("Name these rules").fill("by the BOOK");
  await button(ada, "Keep").evaluate((keep) => keep.scrollIntoView({ block: "end" }));
  await button(ada, "Keep").click();
  await expect(ada.getByRole("alert")).toContainText("already a variant of that name");
  await expect(ada.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
  await ada.getByLabel("Name these rules").fill(NAME);
  await button(ada, "Keep").click();
  await expectAccessible(ada);
  await ada.reload();
  await button(ada, "Set up a game").click();
  await ada.locator("summary", { hasText: "House rules" }).click();
  await expect(ada.getByRole("radio", { name: NAME })).toBeChecked();
  const link = await ada.getByLabel("Link to these rules").inputValue();
  await ada.locator("summary", { hasText: "Single rules" }).click();
  await ada.getByRole("switch", { name: "Merchants’ exchange" }).click();
  await ada.getByLabel("Name these rules").fill(NAME);
  await button(ada, "Keep").click();
  await button(ada, "Change it").click();
  await expect(ada.getByRole("radio", { name: NAME })).toBeChecked();
  await expect(ada.getByLabel("Link to these rules")).not.toHaveValue(link);
  await button(ada, /^Forget “/).click();
  await button(ada, "Forget it").click();
  await expect(ada.getByRole("radio", { name: NAME })).toHaveCount(0);

  const ben = await night.device();
  await ben.goto(link.slice(0, -9));
  await expect(ben.getByRole("alert")).toContainText("damaged, or was cut short");
  await ben.goto(link);
  await expect(ben.getByRole("heading", { name: NAME })).toBeVisible();
  await expectAccessible(ben);
  await button(ben, "Play now").click();
  await handOf(ben).waitFor();
  await button(ben, "This hand’s log").click();
  await expect(ben.getByRole("dialog")).toContainText("Binding passes");
  await site.close();

  await ben.goto(night.url);
  await ben.getByLabel("Table code").fill(`Try ours: ${link}.`);
  await ben.keyboard.press("Enter");
  await expect(ben.getByRole("heading", { name: NAME })).toBeVisible();
  await button(ben, "Host a table").click();
  await ben.waitForURL(/#\/table\//);
  await ada.goto(ben.url());
  await expect(ada.locator(".door")).toContainText("nobody pays taxes");
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "Join the table").click();
  await expect(
    ada.getByText(`Tonight we play “${NAME}”: nobody pays taxes and a pass lasts the whole round.`),
  ).toBeVisible();
  await ben.locator("summary", { hasText: "House rules" }).click();
  await ben.getByRole("radio", { name: "Upheaval" }).click();
  await expect(ada.locator(".table-news")).toContainText("Tonight we play “Upheaval”");
});
