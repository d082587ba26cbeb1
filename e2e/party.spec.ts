import { Evening } from "../test/support/evening.ts";
import { expect, test } from "./support/night.ts";
import { button, cardsOf, handOf, openMenu, playSet, smallestText } from "./support/play.ts";
import { atTheLead } from "./support/scenes.ts";
import { expectAccessible } from "./support/site.ts";

const seatOf = (page, name) => page.locator(".seat").filter({ hasText: name });
const coronationOn = (page) => page.getByRole("region", { name: "New ranks" });
const finaleOn = (page) => page.getByRole("region", { name: "The finale" });

async function television(night) {
  const tv = await night.device({ viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" });
  await tv.goto(`${night.invitation}/screen`);
  await tv.locator(".seat").first().waitFor();
  return tv;
}

test("a reaction, a decree and a coronation reach every screen, also one that missed the result", async ({
  night,
}) => {
  await night.begin(atTheLead([[9, 12], [3]], { decrees: true }));
  const ada = await night.seat("Ada");
  const ben = await night.seat("Ben", { reducedMotion: "reduce" });
  const tv = await television(night);

  await button(ben, "Chat").click();
  await button(ben, "Bravo!").click();
  await Promise.all([ada, tv].map((page) => expect(seatOf(page, "Ben")).toContainText("Bravo!")));

  await expect(button(ben, /decree/)).toHaveCount(0);
  await button(ada, "Ada, issue a decree!").click();
  await expectAccessible(ada);
  await ada.getByRole("textbox").fill("<b>Hats</b> off");
  await button(ada, "Proclaim").click();
  for (const page of [ben, tv])
    await expect(page.locator(".decree")).toHaveText("Ada decrees: <b>Hats</b> off");
  await expect(button(ben, "Withdraw the decree")).toBeHidden();
  await button(ada, "Withdraw the decree").click();
  await expect(ben.locator(".decree")).toBeHidden();

  await playSet(ada, 12);
  await playSet(ben, 3);
  for (const page of [ada, ben, tv]) {
    await expect(coronationOn(page).getByRole("heading")).toHaveText("Ben: from Greater Peon to the throne!");
    await expect(coronationOn(page).getByRole("listitem")).toHaveText([
      /^BenGreater Dalmuti/,
      /^AdaGreater Peon/,
    ]);
  }
  await expect(coronationOn(ada).getByRole("heading").locator("[translate=no]")).toHaveText("Ben");

  // Ben is reloading as the next hand is dealt.
  await ben.goto("about:blank");
  await button(ada, "Ready").click();
  await expect(coronationOn(ada)).toHaveCount(0);
  await ben.goto(night.invitation);
  await expect(coronationOn(ben)).toContainText("from Greater Peon to the throne");
  await button(ben, "Ready").click();
  await expect(coronationOn(ben)).toHaveCount(0);
  await button(ben, "This hand’s log").click();
  await button(ben, "Last result").click();
  await expect(ben.getByRole("dialog").getByRole("listitem")).toHaveText([/Ben.*Up 1/, /Ada.*Down 1/]);
});

test("what is said at a small table covers no name, title, caption or card", async ({ night }) => {
  const names = ["Ada", "Ben", "Cleo", "Oma"];
  const evening = new Evening(names, { settings: { taxes: "none" } });
  const set = Array(4).fill(12);
  evening.deal([[9, ...set], [1], [2], [3]]).playUntil("play");
  evening.does("Ada", { type: "play", cards: set });
  await night.begin(evening);
  const ada = await night.seat("Ada", { viewport: { width: 640, height: 360 }, reducedMotion: "reduce" });
  for (const name of ["Ben", "Cleo"]) {
    const phone = await night.seat(name);
    await button(phone, "Chat").click();
    await button(phone, "Your Majesty!").click();
    const covered = await seatOf(ada, name)
      .locator(".bubble")
      .evaluate((bubble) => {
        for (const animation of bubble.getAnimations()) animation.finish();
        const { top, right, bottom, left } = bubble.getBoundingClientRect();
        const parts = document.querySelectorAll(".seat-plate, .centre-caption, .pile .card, .game-bar h1");
        return [...parts].map((part) => {
          const other = part.getBoundingClientRect();
          return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
        });
      });
    expect(covered, name).toEqual(Array(7).fill(false));
  }
});

test("one tap between hands, on screen at 150% zoom, and a newcomer is told why they sit where they do", async ({
  night,
}) => {
  const evening = atTheLead([[9], [3, 4]]);
  evening.join("Cleo");
  await night.begin(evening);
  const ada = await night.seat("Ada", { viewport: { width: 250, height: 369 } });
  const [ben, cleo] = [await night.seat("Ben"), await night.seat("Cleo")];
  await playSet(ada, 9);
  await expect(button(ada, "Ready")).toBeInViewport({ ratio: 1 });
  await expect(cleo.locator(".status")).toContainText("Newcomers start in the middle.");
  const cards = await cardsOf(cleo);
  for (const phone of [cleo, ben]) await button(phone, "Ready").click();
  await expect(ben.locator(".status")).toHaveText("Waiting for Ada");
  await button(ada, "Ready").click();
  await expect(ada.locator(".status")).toContainText("lead");
  await expect(seatOf(cleo, "Cleo")).toContainText("Merchant");
  expect(await cardsOf(cleo)).toEqual(cards);
});

test("the last hand ends in a finale on every screen, and anyone carries on", async ({ night }) => {
  await night.begin(atTheLead([[9], [3], [4, 5]], {}, 1));
  const [ada, ben, tv] = [await night.seat("Ada"), await night.seat("Ben"), await television(night)];
  const widthOf = async (role) => (await tv.locator(`.seat-${role} .role-chair`).boundingBox()).width;
  expect(await widthOf("greater-dalmuti")).toBeGreaterThan(1.5 * (await widthOf("greater-peon")));
  await openMenu(ada, "Last hand");
  await expect(ben.getByText("Last hand!")).toBeVisible();
  await playSet(ada, 9);
  await playSet(ben, 3);
  for (const page of [ada, ben, tv])
    await expect(finaleOn(page).getByRole("listitem")).toHaveText([/^Ada Wore the crown/, /^Ben /, /./]);
  await expectAccessible(ben);
  await expect(button(ada, "Ready")).toHaveCount(0);
  await button(ben, "Carry on").click();
  await expect(button(ada, "Ready")).toBeVisible();
  await expect(finaleOn(tv)).toHaveCount(0);

  await expect(tv.getByText("Scan to join")).toBeVisible();
  await openMenu(ada, "This table");
  await ada.getByRole("switch", { name: "Lock the table" }).click();
  await expect(tv.locator(".shared-side")).toContainText("This table is locked.");
  await expect(tv.getByText("Scan to join")).toHaveCount(0);
});

test("a television has all twelve scores and honours of a game that ended early", async ({ night }) => {
  const names = [..."ABCDEFGHIJKL"].map((letter) => `${letter}aximilian-Alexander`);
  const evening = new Evening(names, { settings: { scoring: "standard" } }).deal().playUntil("over");
  evening.does(names[0], { type: "end-game" });
  await night.begin(evening);
  const tv = await television(night);
  const overflow = (part) => tv.locator(part).evaluate((box) => box.scrollHeight - box.clientHeight);
  await expect(tv.locator(".standings li")).toHaveCount(12);
  expect(await overflow(".shared-side")).toBe(0);
  await expect(finaleOn(tv).getByRole("listitem")).toHaveCount(12);
  expect(await overflow(".finale")).toBe(0);
});

test("a television shows twelve long names whole, a set of fourteen, and no text under 24 px", async ({
  night,
}) => {
  const names = [..."ABCDEFGHIJKL"].map((letter) => `${letter}aximilian-Alexander`);
  const set = [...Array(12).fill(12), 13, 13];
  const evening = new Evening(names, { settings: { taxes: "none", scoring: "standard" } });
  evening.deal([set, ...names.slice(1).map((_, index) => [index + 1])]).playUntil("play");
  evening.does(names[0], { type: "play", cards: set });
  await night.begin(evening);
  const tv = await television(night);
  await expect(tv.locator(".pile [data-count]")).toHaveCount(2);
  await expect(tv.locator(".pile [data-count]").first()).toHaveAttribute("data-count", "×12");
  await tv.evaluate(() => document.fonts.ready);
  const cut = await tv
    .locator(".seat .name")
    .evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth).length);
  expect(cut).toBe(0);
  expect(await smallestText(tv)).toBeGreaterThanOrEqual(24);
  expect((await tv.locator(".qr-code").boundingBox()).width).toBeLessThan(200);
});

test("the end of a game crowns its winner, whoever won the last hand, and the television goes on to the honours", async ({
  night,
}) => {
  const evening = atTheLead([[1], [2], [3]], { scoring: "standard", hands: 2 }).playUntil("over");
  evening.deal([[9, 12], [10, 11], [1]]).playUntil("over");
  await night.begin(evening);
  const tv = await television(night);
  const { finished, seats } = evening.sees().hand;
  expect(evening.named([seats[finished[0]]])).toEqual(["Cleo"]);
  await expect(coronationOn(tv).getByRole("heading")).toHaveText("Ada wins the game!");
  await expect(coronationOn(tv).getByRole("listitem").first()).toContainText("Ada3 points");
  const honoured = tv.locator(".honours").getByRole("listitem");
  await expect(honoured).toHaveCount(3);
  await expect(honoured.first()).toContainText("Ada Champion");
  const ada = await night.seat("Ada");
  await button(ada, "Chat").click();
  await button(ada, "Thanks!").click();
  await expect(honoured.first().getByText("Thanks!")).toBeVisible();
  await expect(tv.locator(".qr-code")).toBeInViewport({ ratio: 1 });
  expect(await smallestText(tv)).toBeGreaterThanOrEqual(24);
});

test("a game that is ended in a hand crowns its leader once that hand is over", async ({ night }) => {
  const evening = atTheLead([[1], [2], [3]], { scoring: "standard", hands: 5 }).playUntil("over");
  evening.deal([[9, 12], [10, 11], [1]]).playUntil("play");
  evening.does("Ada", { type: "end-game" });
  await night.begin(evening.playUntil("over"));
  const cleo = await night.seat("Cleo");
  await expect(coronationOn(cleo).getByRole("heading")).toHaveText("Ada wins the game!");
});

test("a game that is ended in the break crowns its leader, and someone sitting out has nothing to press", async ({
  night,
}) => {
  const evening = atTheLead([[1], [2], [3]], { scoring: "standard", hands: 5 }).playUntil("over");
  evening.does("Ada", { type: "end-game" });
  await night.begin(evening);
  const ada = await night.seat("Ada", { viewport: { width: 360, height: 640 } });
  const ben = await night.seat("Ben");
  const cleo = await night.seat("Cleo");
  await expect(finaleOn(ada).getByRole("listitem").first()).toContainText("Ada Champion");
  await button(cleo, "New game").click();
  for (const phone of [ada, ben, cleo]) await button(phone, "Ready").click();

  await expect(button(ben, "Play")).toBeVisible();
  await expect(ben.getByRole("heading", { name: "Hand 1" })).toBeVisible();
  await openMenu(ben, "Me");
  await button(ben, "Sit out").click();
  await expect(handOf(ben)).toBeVisible();
  await expect(button(ben, /^(Ready|Pass|Play)$/)).toHaveCount(0);
});
