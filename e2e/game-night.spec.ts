import { expect, test } from "./support/night.ts";
import { button, cardsOf, openMenu, playToResult, playUntilLogged } from "./support/play.ts";

async function resultOn(phone) {
  await button(phone, "This hand’s log").click();
  await button(phone.getByRole("dialog"), "Last result").click();
  await expect(phone.getByRole("heading", { name: "Ranks after hand 3" })).toBeVisible();
  return phone.locator(".results .name").allTextContents();
}

test("three phones and three bots play three hands, through a refresh and a killed server", async ({
  night,
}) => {
  test.setTimeout(400_000);
  await night.begin();
  const host = await night.device({ reducedMotion: "reduce" });
  await host.goto(night.url);
  await expect(host.getByRole("textbox", { name: "Your name" })).not.toBeEmpty();
  expect(
    await host.locator("a, button, input, summary").filter({ visible: true }).count(),
  ).toBeLessThanOrEqual(10);
  await button(host, "Host a table").click();
  await expect(button(host, "Start")).toBeVisible();

  const phones = [host];
  for (const name of ["Ben", "Cleo"]) {
    const guest = await night.device({ reducedMotion: "reduce" });
    await guest.goto(host.url());
    await expect(guest.getByRole("textbox", { name: "Your name" })).toBeEmpty();
    await guest.getByRole("textbox", { name: "Your name" }).fill(name);
    const look = await guest.getByRole("radio").last().getAttribute("aria-label");
    await guest.getByRole("radio", { name: look }).check();
    await button(guest, "Join the table").click();
    await expect(guest.getByRole("heading", { name: /how to play/ })).toBeVisible();
    await expect(guest.locator(".qr-code")).toHaveCount(0);
    phones.push(guest);
  }
  for (let bots = 0; bots < 3; bots++) await button(host, "Add bot").click();
  await expect(host.getByRole("heading", { name: "6 players" })).toBeVisible();
  await openMenu(host, "This table");
  await host.getByLabel("Fast").click();
  await button(host, "Close").click();
  await button(host, "Start").click();

  const dealt = await cardsOf(phones[1]);
  await phones[1].reload();
  expect(await cardsOf(phones[1])).toEqual(dealt);
  await Promise.all(phones.map((phone) => playToResult(phone, 1)));

  await Promise.all(phones.map((phone) => playUntilLogged(phone, 2, 15)));
  await night.server.stop("SIGKILL");
  await expect(host.getByText("Connection lost")).toBeVisible();
  await night.server.start();
  for (const hand of [2, 3]) await Promise.all(phones.map((phone) => playToResult(phone, hand)));

  const ranks = await Promise.all(phones.map((phone) => resultOn(phone)));
  expect(ranks[0]).toHaveLength(6);
  expect(ranks).toEqual([ranks[0], ranks[0], ranks[0]]);
});
