import { Evening } from "../test/support/evening.ts";
import { expect, test } from "./support/night.ts";
import { button, cardsOf, handOf, openMenu, openSingleRules, playUntilLogged } from "./support/play.ts";
import { atTheLead, THREE_HANDS } from "./support/scenes.ts";
import { expectAccessible, hostSite } from "./support/site.ts";

/** Taps one spot, whatever comes to be under it. */
async function tapSpot(page, control, times) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2, { clickCount: times, delay: 30 });
}

test("a second tap lands on nothing new, a run of taps counts where it is meant, and Back closes a layer", async ({
  night,
}) => {
  await night.begin(new Evening(["Ada"]));
  const ada = await night.seat("Ada", { viewport: { width: 360, height: 640 } });
  const rows = ada.locator(".people li");
  await expect(button(ada, "Add bot")).toBeInViewport({ ratio: 1 });
  await tapSpot(ada, button(ada, "Add bot"), 4);
  await expect(rows).toHaveCount(5);
  await tapSpot(ada, button(ada, /^Remove/).first(), 2);
  await expect(rows).toHaveCount(4);

  // The second tap would land on the backdrop of what the first opened.
  await tapSpot(ada, button(ada, "Table menu"), 2);
  await expect(button(ada, "Rules")).toBeVisible();
  await ada.keyboard.press("Escape");
  // The second Enter would press the dialog's Close.
  await button(ada, "Table menu").focus();
  await ada.keyboard.press("Enter");
  await ada.keyboard.press("Enter");
  await button(ada, "This table").click();
  await button(ada, "Delete the table").click();
  await expect(ada.locator("dialog")).toHaveCount(2);
  for (const left of [1, 0]) {
    await ada.goBack();
    await expect(ada.locator("dialog")).toHaveCount(left);
  }
  await expect(rows).toHaveCount(4);

  await button(ada, "Table menu").click();
  await button(ada, "Close").click();
  await ada.goBack();
  await expect(ada).toHaveURL("about:blank");
});

test("on a small phone the chat leaves Play in view, and loses no draft, place, count or message", async ({
  night,
}) => {
  const evening = atTheLead(THREE_HANDS.slice(0, 2), { coverSeconds: null });
  for (let line = 1; line <= 50; line++) evening.does("Ben", { type: "chat", text: `Line ${line}` });
  await night.begin(evening);
  const [ada, ben] = [
    await night.seat("Ada", { viewport: { width: 375, height: 553 } }),
    await night.seat("Ben"),
  ];
  const screen = await night.device({ viewport: { width: 1920, height: 1080 } });
  await screen.goto(`${night.invitation}/screen`);
  const draft = (page) => page.getByRole("textbox", { name: "Message" });
  const log = (page) => page.getByRole("log", { name: "Messages" });
  const say = async (page, text) => {
    await draft(page).fill(text);
    await button(page, "Send").click();
  };

  await screen.getByRole("heading", { name: "Hand 1" }).waitFor();
  await button(ben, "Chat").click();
  await say(ben, `${"The Peons have had enough. ".repeat(5)}The end.`);
  await expect(screen.getByText("The end.")).toBeInViewport({ ratio: 1 });
  await ada.reload();
  await button(ada, "Chat, 1 unread").click();
  await expect(log(ada).getByText("The end.")).toBeInViewport();
  for (const part of [button(ada, "Play"), handOf(ada)]) await expect(part).toBeInViewport({ ratio: 1 });
  expect((await log(ada).boundingBox()).height).toBeGreaterThan(100);
  await expectAccessible(ada);

  await log(ada).getByText("Line 2", { exact: true }).scrollIntoViewIfNeeded();
  await draft(ada).fill("Half a thought");
  await say(ben, "One more");
  await expect(button(ada, "New messages")).toBeVisible();
  await expect(log(ada).getByText("Line 2", { exact: true })).toBeInViewport();
  await ada.goBack();
  await say(ben, "And another, ".repeat(20));
  const told = ada.locator(".table-news", { hasText: "another" });
  await expect(told).toBeVisible();
  await button(ada, /^Chat/).click();
  await expect(told).toBeHidden({ timeout: 3000 });
  await ada.goBack();
  await say(ben, "The last");
  await button(ada, "Chat, 1 unread").click();
  await expect(draft(ada)).toHaveValue("Half a thought");

  await night.server.stop();
  await expect(ada.getByText("Connection lost.")).toBeVisible();
  await button(ada, "Send").click();
  await expect(log(ada)).toContainText("Half a thought sending…");
  await ada.goto("about:blank");
  await night.server.start();
  await ada.goto(night.invitation);
  await expect(log(ben).getByText("Half a thought")).toHaveCount(1);
});

test("a change that would end a scored game asks first, and its winner is kept", async ({ night }) => {
  const evening = atTheLead(THREE_HANDS.slice(0, 2), { scoring: "standard", hands: 3 }).playUntil("over");
  await night.begin(evening);
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben")];
  await openMenu(ada, "This table");
  await openSingleRules(ada);
  await ada.getByRole("radio", { name: "By the book" }).click();
  await button(ada, "Cancel").click();
  await ada.getByRole("radio", { name: "Philanthropic" }).click();
  await button(ada, "Cancel").click();
  await expect(ada.getByRole("radio", { name: "Points" })).toBeChecked();
  await ada.getByRole("radio", { name: "Philanthropic" }).click();
  await button(ada, "End the game").click();
  await expect(ben.getByText("nobody pays taxes and we play 3 hands for points (one")).toBeVisible();
  await button(ben, "This hand’s log").click();
  await button(ben.getByRole("dialog"), "Standings").click();
  const standings = ben.getByRole("dialog").getByRole("region", { name: "Standings" });
  await expect(standings).toContainText(/Game 1: (Ada|Ben) wins/);
  await expect(standings).toContainText("1 of 3 hands played · ended early");
});

test("the lobby's news is not told over the first hand, nor after a reload", async ({ night }) => {
  await night.begin(new Evening(["Ada"], { bots: 1 }));
  const ada = await night.seat("Ada");
  await openSingleRules(ada);
  for (const choice of ["Fewest moves", "No 12s", "Points", "No taxes"])
    await ada.getByRole("radio", { name: choice, exact: true }).click();
  await expect(ada.locator(".table-news")).toContainText("Tonight");
  await button(ada, "Start").click();
  await handOf(ada).waitFor();
  await expect(ada.getByText("Tonight")).toBeHidden({ timeout: 2000 });
  await ada.reload();
  await cardsOf(ada);
  await expect(ada.getByText("Tonight")).toBeHidden({ timeout: 2000 });
});

test("several people type their names and play on one device, offline from a static host and across a reload", async ({
  night,
}) => {
  const site = await hostSite();
  const phone = await night.device({ hasTouch: true, serviceWorkers: "allow" });
  await phone.goto(site.url);
  await phone.evaluate(() => navigator.serviceWorker.ready);
  await site.close();
  await phone.context().setOffline(true);
  await phone.reload();

  await button(phone, "Set up a game").click();
  const name = phone.getByRole("dialog").getByRole("textbox", { name: "Your name" });
  await name.tap();
  await phone.keyboard.press("End");
  await phone.keyboard.type("Ada");
  await expect(name).toHaveValue("Ada");
  for (const other of ["Oma", "Tim"]) {
    await button(phone, "Add someone on this device").click();
    await phone.getByRole("textbox", { name: "Their name" }).fill(other);
    await button(phone, "Add").click();
  }
  await tapSpot(phone, button(phone, "Players: fewer"), 2);
  await expect(phone.getByText("With 1 bot.")).toBeVisible();
  await expectAccessible(phone);
  await button(phone, "Deal").click();
  await playUntilLogged(phone, 1, 6);
  const log = phone.locator(".game-side .hand-log p");
  const lines = await log.allTextContents();
  await phone.reload();
  await expect(phone.locator(".curtain")).toBeVisible();
  await expect(handOf(phone)).toBeHidden();
  await expect(log).toContainText(lines);
  await playUntilLogged(phone, 1, lines.length + 3);
  await openMenu(phone, "Add someone on this device");
  await phone.getByRole("textbox", { name: "Their name" }).fill("Uli");
  await button(phone, "Add").click();
  await expect(phone.getByText("Uli will be dealt into the next hand.")).toBeVisible();

  await phone.goto(`${site.url}#/`);
  await button(phone, "Play now").click();
  await handOf(phone).waitFor();
  await phone.goBack();
  await expect(phone.getByRole("link", { name: /On this device/ })).toContainText("Ada, Oma, Tim, and Uli");
});
