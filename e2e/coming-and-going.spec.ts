import { Evening } from "../test/support/evening.ts";
import { dalmuti } from "../test/support/server.ts";
import { CODE, expect, test } from "./support/night.ts";
import { button, cardsOf, handOf, openMenu, playToResult, ranksOf } from "./support/play.ts";
import { atTheLead, THREE_HANDS } from "./support/scenes.ts";

test("the host has a bot cover for whoever dropped off, who then takes the seat back", async ({ night }) => {
  const evening = atTheLead(THREE_HANDS);
  evening.does("Ada", { type: "play", cards: [12] });
  await night.begin(evening);
  const ada = await night.seat("Ada");
  await night.seat("Cleo");
  const ben = await night.seat("Ben");
  await ben.goto("about:blank");
  await expect(ada.getByText(/Ben is away\. A bot covers in \d+ s/)).toBeVisible();
  await button(ada, "Cover now").click();
  await expect(ada.getByText("Cleo’s turn")).toBeVisible();
  await ben.goto(night.invitation);
  await expect(ranksOf(ben).first()).toBeVisible();
  await expect(ada.getByRole("img", { name: "a bot is covering" })).toBeHidden();
});

test("the host leaves during taxes, and a latecomer is dealt in as a Merchant", async ({ night }) => {
  await night.begin(
    new Evening(["Ada", "Ben", "Cleo"], { settings: { pace: "fast" } }).deal(THREE_HANDS).playUntil("tax"),
  );
  const [ada, ben, cleo] = [await night.seat("Ada"), await night.seat("Ben"), await night.seat("Cleo")];
  const late = await night.device();
  await late.goto(night.invitation);
  await late.getByRole("textbox", { name: "Your name" }).fill("Dan");
  await button(late, "Join the table").click();
  await expect(late.getByText("You’ll be dealt into the next hand.")).toBeVisible();
  await expect(handOf(late)).toBeHidden();

  await openMenu(ada, "Me");
  await button(ada, "Leave the table").click();
  await button(ada, "Leave").click();
  await Promise.all([ben, cleo].map((page) => playToResult(page)));
  for (const page of [ben, cleo, late]) await button(page, "Ready").click();
  await expect(late.locator(".seat-own")).toContainText("Merchant");
  await expect(handOf(late)).toBeVisible();
});

for (const stage of ["ready", "tax", "play"]) {
  test(`refresh, Back and reopening at "${stage}" keep seat, cards and host's rights`, async ({ night }) => {
    await night.begin(new Evening(["Ada", "Ben"]).deal().playUntil(stage));
    let ada = await night.seat("Ada");
    const cards = await cardsOf(ada);
    await ada.reload();
    expect(await cardsOf(ada)).toEqual(cards);
    await openMenu(ada, "Rules");
    await ada.goto(`${night.url}/#/`);
    await expect(ada.getByRole("link", { name: new RegExp(`Table ${CODE}`) })).toBeVisible();
    await ada.goBack();
    expect(await cardsOf(ada)).toEqual(cards);
    await ada.close();
    ada = await ada.context().newPage();
    await ada.goto(night.invitation);
    expect(await cardsOf(ada)).toEqual(cards);
    await openMenu(ada, "Pause");
    await expect(button(ada, "Resume")).toBeVisible();
  });
}

test("a new browser gets a seat only by approval, and a seat moves by its one-use link", async ({
  night,
}) => {
  await night.begin(atTheLead(THREE_HANDS));
  const [ben, cleo] = [await night.seat("Ben"), await night.seat("Cleo")];
  const other = await night.device();
  await other.goto(night.invitation);
  await other.getByRole("textbox", { name: "Your name" }).fill("Ada");
  await button(other, "Join the table").click();
  await expect(other.getByRole("alert")).toContainText("already has that name");
  await button(other, "Ask for Ada’s seat").click();
  await button(ben, "Approve").click();
  await expect(other.getByText("One more Approve")).toBeVisible();
  await button(cleo, "Approve").click();
  const cards = await cardsOf(other);
  expect(cards[0]).toBe("4, Baroness: 1 card");

  await openMenu(other, "Me");
  await button(other, "Move to another device").click();
  const tablet = await night.device();
  const link = await other.getByLabel("Private link to your seat").inputValue();
  // A mail scanner opens it first.
  const scanner = await night.device();
  await scanner.goto(link);
  await expect(button(scanner, "Take the seat")).toBeVisible();
  await tablet.goto(link);
  await button(tablet, "Take the seat").click();
  expect(await cardsOf(tablet)).toEqual(cards);
  await expect(other.getByText("seat has moved to another device")).toBeVisible();
});

test("a duplicated tab stays current, and either can play", async ({ night }) => {
  await night.begin(
    atTheLead(
      [
        [2, 9, 12],
        [11, 12],
      ],
      {},
      1,
    ),
  );
  const one = await night.seat("Ada");
  const two = await one.context().newPage();
  await two.goto(night.invitation);
  for (const [page, rank, left] of [
    [two, /^2,/, 2],
    [one, /^9,/, 1],
  ]) {
    await button(page, rank).click();
    await button(page, "Play").click();
    for (const tab of [one, two]) await expect(ranksOf(tab)).toHaveCount(left);
  }
});

test("a week later, a link from the server's operator gets the host back in", async ({ night }) => {
  const evening = atTheLead(THREE_HANDS, {}, 2);
  evening.does("Ada", { type: "play", cards: [12] });
  await night.begin(evening);
  const screen = await night.device({ viewport: { width: 1366, height: 768 } });
  await screen.goto(`${night.invitation}/screen`);
  await expect(screen.getByRole("img", { name: "away" })).toBeVisible();
  await expect(screen.locator(".centre-caption")).toHaveText("a 12Ada");

  expect((await dalmuti(["tables", "--data", night.server.data])).out).toMatch(new RegExp(`${CODE}.*Ada`));
  const { out } = await dalmuti([
    "tables",
    CODE,
    "--data",
    night.server.data,
    "--public-url",
    night.url,
    "--json",
  ]);
  const [host, stranger] = [await night.device(), await night.device()];
  await host.goto(JSON.parse(out).link);
  // The link waits until the seat's last device has been gone for longer than a refresh.
  await expect(async () => {
    await button(host, "Take the seat").click({ timeout: 1000 });
    await expect(handOf(host)).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expect(host.getByText(/^Your turn|^You can’t beat/).first()).toBeVisible();
  expect(host.url()).toBe(night.invitation);
  await stranger.goto(JSON.parse(out).link);
  await button(stranger, "Take the seat").click();
  await expect(stranger.getByText(/has been used/)).toBeVisible();
  await expect(handOf(screen)).toBeHidden();
});

test("when the leader's time runs out, a set is led, and the table is told", async ({ night }) => {
  await night.begin(atTheLead(THREE_HANDS.slice(0, 2), { turnSeconds: 5, coverSeconds: null }));
  const ben = await night.seat("Ben");
  await night.seat("Ada");
  await expect(ben.getByRole("log", { name: "Announcements" })).toContainText("Ada plays a 12.");
  await expect(ben.getByText("Ada ran out of time")).toBeVisible();
  await expect(ben.getByRole("timer")).toBeVisible();
});
