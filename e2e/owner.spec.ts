import { CODE, expect, test } from "./support/night.ts";
import { button, handOf } from "./support/play.ts";
import { atTheLead, THREE_HANDS } from "./support/scenes.ts";
import { expectAccessible } from "./support/site.ts";

test("at a new address whoever runs the server lets a phone and a shared tablet in with one tap, saves and stops", async ({
  night,
}) => {
  const evening = atTheLead(THREE_HANDS);
  evening.does("Ada", { type: "lock", locked: true });
  evening.drops("Ada", "Ben", "Cleo");
  await night.begin(evening);
  const [laptop, phone, tablet] = [await night.device(), await night.device(), await night.device()];
  await phone.goto(`${night.url}/#/owner`);
  await expect(phone.getByRole("alert")).toContainText("This page is for whoever runs the game");

  for (const [page, name] of [
    [phone, "Ada"],
    [tablet, "Ben"],
  ]) {
    await page.goto(night.invitation);
    await page.getByRole("textbox", { name: "Your name" }).fill(name);
    await page.keyboard.press("Enter");
  }
  await tablet.getByRole("textbox", { name: "Anyone else on this device?" }).fill("cleo ");
  await button(tablet, "Ask for their seat too").click();
  await expect(phone.getByRole("link", { name: "Manage the game" })).toBeHidden();

  await laptop.goto(`${night.url}/#/owner/${night.server.ownerKey}`);
  await expect(button(laptop, "Play now")).toBeVisible();
  await laptop.getByRole("link", { name: "Manage the game" }).click();
  const table = laptop.getByRole("region", { name: `Table ${CODE}` });
  await expect(table.locator(".owner-askers li")).toHaveText([/Ada/, /Ben.* and .*Cleo.*on one device/]);
  await expectAccessible(laptop);
  await button(table, "Let them all in").click();
  await expect(handOf(phone)).toBeVisible();
  await expect(table.getByRole("img", { name: "Here" })).toHaveCount(3);

  const saving = laptop.waitForEvent("download");
  await button(laptop, "Save a backup").click();
  await laptop.locator("input[type=file]").setInputFiles(await (await saving).path());
  await expect(laptop.getByText("Every table in that backup is here already.")).toBeVisible();

  await button(laptop, "Stop the game").click();
  await button(laptop.getByRole("dialog"), "Stop the game").click();
  for (const page of [phone, tablet])
    await expect(page.getByText("The game has been stopped.")).toBeVisible();
  await expect(laptop.getByText("The game has stopped, and everything is saved.")).toBeVisible();
  await expect.poll(() => night.server.child.exitCode).toBe(0);
  await night.server.start();
  await expect(phone.getByText("The game has been stopped.")).toBeHidden();
  await expect(handOf(phone)).toBeVisible();
});
