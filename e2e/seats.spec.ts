import { Evening } from "../test/support/evening.ts";
import { CODE, expect, test } from "./support/night.ts";
import { button, cardsOf, handOf, openMenu, playSet } from "./support/play.ts";
import { atTheLead, THREE_HANDS } from "./support/scenes.ts";
import { expectAccessible } from "./support/site.ts";

const notices = (page) => page.getByRole("region", { name: "Table notices" });

test("a connected owner alone answers for their seat, and a request can be withdrawn and hides no pause", async ({
  night,
}) => {
  const evening = atTheLead(THREE_HANDS);
  evening.does("Ada", { type: "pause", paused: true });
  await night.begin(evening);
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben")];
  const other = await night.device();
  await other.goto(`${night.invitation}?utm_source=chat`);
  await expect(other.getByText("Your place in the next hand: Lesser Peon.")).toBeVisible();
  await button(other, "That’s my seat").click();
  await expectAccessible(other);
  await button(other, "I am Ada").click();
  await expect(notices(ada)).toContainText("Another device asks for your seat");
  await expect(notices(ada)).toContainText("The table is paused.");
  await expect(button(ben, "Approve")).toBeHidden();

  await button(other, "Withdraw").click();
  await expect(button(ada, "Approve")).toBeHidden();
  await button(other, "I am Ada").click();
  await button(ada, "Refuse").click();
  await expect(other.getByRole("alert")).toContainText("turned down");

  await openMenu(ada, "This table");
  await ada.getByRole("switch", { name: "Lock the table" }).click();
  await expect(notices(ben)).toContainText("The table is now locked.");
  await expect(other.getByText("The host has locked this table.")).toBeVisible();
  await expect(button(other, "Join the table")).toBeHidden();
  await button(ada, "Remove Ben").click();
  await button(ada, "Remove").click();
  await expect(ben.getByText("The host has removed you")).toBeVisible();
  await expect(button(ben, "Ask to come in")).toBeHidden();
  await button(ada, "Close").click();

  await other.reload();
  await expect(other.getByText("This table is locked")).toBeVisible();
  await expectAccessible(other);
  await other.getByRole("textbox", { name: "Your name" }).fill("Dan");
  await button(other, "Ask to come in").click();
  await expect(notices(ada)).toContainText("Dan asks to come in.");
  await button(ada, "Approve").click();
  await button(other, "Join the table").click();
  await button(other, "Chat").click();
  await button(other, "Bravo!").click();
  await button(ada, "Resume").click();
  await expect(notices(ada)).toContainText("Dan Bravo!", { timeout: 40_000 });
});

test("a table that stood empty waits for one tap, and whoever was covered is told on their return", async ({
  night,
}) => {
  await night.begin(atTheLead(THREE_HANDS));
  const cleo = await night.seat("Cleo");
  await expect(notices(cleo)).toContainText("Paused until everyone is back. Missing: Ada and Ben.");
  await button(cleo, "Play on with bots").click();
  await expect(notices(cleo)).not.toContainText("Missing");
  const ben = await night.seat("Ben");
  await expect(notices(ben)).toContainText("A bot stood in for Ben for a while.");
});

test("a stand-in can't remove the host, give the role away or delete the table, and is asked about the absent", async ({
  night,
}) => {
  const evening = new Evening(["Ada", "Ben", "Cleo"], { bots: 1 });
  evening.drops("Ada", "Cleo");
  evening.wait(120);
  await night.begin(evening);
  const ben = await night.seat("Ben");
  await expect(button(ben, "Remove Cleo")).toBeVisible();
  await expect(button(ben, /Remove Ada|the host$/)).toHaveCount(0);
  await openMenu(ben, "This table");
  await expect(ben.getByRole("switch", { name: "Bots talk" })).toBeEnabled();
  await expect(button(ben, "Delete the table")).toBeHidden();
  await button(ben, "Close").click();

  await button(ben, "Start").click();
  await expect(ben.getByRole("dialog")).toContainText("Not here just now: Ada and Cleo.");
  await button(ben, "Start without them").click();
  await expect(ben.locator(".seat")).toHaveCount(2);
  await night.seat("Ada");
  await expect(notices(ben)).toContainText("Ada is back as host.");
});

test("a lone guest gets the host's seat only after the hand, and the host takes it back with a tap", async ({
  night,
}) => {
  const evening = atTheLead([[12], [3, 4]], { coverSeconds: null });
  evening.drops("Ada");
  evening.wait(120);
  await night.begin(evening);
  const [ben, tab] = [await night.seat("Ben"), await night.device()];
  await tab.goto(night.invitation);
  await button(tab, "I am Ada").click();
  await button(ben, "Approve").click();
  await openMenu(tab, "This table");
  await expect(tab.getByText("Only the host’s own device can")).toBeVisible();
  await expect(button(tab, "Delete the table")).toBeHidden();

  const ada = await night.seat("Ada");
  await button(ada, "Take back Ada’s seat").click();
  await openMenu(ada, "This table");
  await expect(button(ada, "Delete the table")).toBeVisible();
});

test("when a phone dies mid-hand, its owner plays the same cards on a neighbour's, behind a curtain", async ({
  night,
}) => {
  await night.begin(atTheLead(THREE_HANDS, { coverSeconds: null }));
  const [ada, ben, cleo] = [await night.seat("Ada"), await night.seat("Ben"), await night.seat("Cleo")];
  await openMenu(ada, "This table");
  await button(ada, "Cover for Ben").click();
  await expect(ada.getByText("Ben is still connected.")).toBeVisible();
  await button(ada, "Cancel").click();
  await button(ada, "Close").click();

  await ben.close();
  await openMenu(cleo, "Add someone on this device");
  await cleo.getByRole("textbox", { name: "Their name" }).fill("ben");
  await button(cleo, "Add").click();
  await expect(button(cleo, /^Ask for/)).toHaveText(["Ask for Ben’s seat"]);
  await button(cleo, "Ask for Ben’s seat").click();
  await expect(notices(ada)).toContainText("That device is used by Cleo.");
  await button(ada, "Approve").click();
  await expect(cleo.locator(".curtain")).toBeVisible();
  await expect(handOf(cleo)).toBeHidden();

  await playSet(ada, 12);
  await button(cleo, "Show Ben’s cards").and(cleo.locator(".curtain-next")).click();
  expect((await cardsOf(cleo)).map((label) => Number.parseInt(label, 10))).toEqual([3, 7, 11]);
  await playSet(cleo, 11);
  await expect(ada.locator(".hand-log")).toContainText("Ben plays an 11.");
});

test("at a new address people tap their own name, and the host lets them all in from one list", async ({
  night,
}) => {
  const evening = atTheLead(THREE_HANDS, { coverSeconds: null });
  evening.drops("Ben", "Cleo");
  await night.begin(evening);
  const ada = await night.seat("Ada");
  const guests = [await night.device(), await night.device()];
  for (const [index, name] of ["Ben", "Cleo"].entries()) {
    await guests[index].goto(night.invitation);
    await button(guests[index], `I am ${name}`).click();
  }
  await button(ada, "See who").click();
  await expect(ada.getByRole("dialog").getByRole("listitem")).toHaveText(["Ben", "Cleo"]);
  await button(ada, "Let them all in").click();
  for (const guest of guests) await expect(handOf(guest)).toBeVisible();
  await expect(notices(ada)).toContainText("Ada let another device take");
});

test("someone added on a device moves to a phone of their own, and back when it dies", async ({ night }) => {
  await night.begin(new Evening(["Ada", "Ben"]));
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben")];
  await button(ben, "Add someone on this device").click();
  await ben.getByRole("textbox", { name: "Their name" }).fill("ada");
  await button(ben, "Add").click();
  await expect(ben.getByRole("alert")).toContainText("already has that name");
  await ben.getByRole("textbox", { name: "Their name" }).fill("Oma");
  await ben.keyboard.press("Enter");
  const omaAtAdas = ada.locator(".people li", { hasText: "Oma" });
  const face = await omaAtAdas.locator(".person-face").innerHTML();
  await button(ben, "Change Oma’s face").click();
  await ben.getByRole("radio", { checked: false }).last().click();
  await expect(ben.getByRole("dialog")).toBeHidden();
  await expect.poll(() => omaAtAdas.locator(".person-face").innerHTML()).not.toBe(face);

  await openMenu(ben, "Me");
  await ben.getByRole("radio", { name: "Oma", exact: true }).click();
  await expectAccessible(ben);
  await button(ben, "Move to another device").click();
  const phone = await night.device();
  await phone.goto(`${await ben.getByLabel("Private link to your seat").inputValue()}?fbclid=x`);
  await button(phone, "Take the seat").click();
  await expect(phone.locator(".people li", { hasText: "you" })).toContainText("Oma");
  await expect(ben.getByLabel("Private link to your seat")).toBeHidden();
  await button(ben, "Close").click();

  await phone.close();
  await button(ben, "Add someone on this device").click();
  await button(ben, "Ask for Oma’s seat").click();
  await button(ada, "Approve").click();
  await expect(ben.locator(".people li", { hasText: "on this device" })).toHaveCount(2);
});

test("Home leads with my table, says that it is my turn, and drops the table once it is deleted", async ({
  night,
}) => {
  await night.begin(atTheLead(THREE_HANDS.slice(0, 2), { coverSeconds: null }));
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben")];
  const entry = (page) => page.getByRole("link", { name: new RegExp(`Table ${CODE}`) });
  await openMenu(ada, "Rules");
  await ada.goto(`${night.url}/#/`);
  await expect(entry(ada)).toContainText("Your turn");
  await entry(ada).click();
  await ben.goto(`${night.url}/#/`);
  await expect(entry(ben)).not.toContainText("Your turn");
  await openMenu(ada, "This table");
  await button(ada, "Delete the table").click();
  await button(ada, "Delete").click();
  await expect(button(ada, "Play now")).toBeVisible();
  await ada.goBack();
  await expect(ada).toHaveURL(`${night.url}/#/`);
  await ben.reload();
  await expect(button(ben, "Play now")).toBeVisible();
  await expect(entry(ben)).toBeHidden();
});
