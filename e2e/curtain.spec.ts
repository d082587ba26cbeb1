import { Evening } from "../test/support/evening.ts";
import { expect, test } from "./support/night.ts";
import { button, cardsOf, handOf, openMenu, playSet } from "./support/play.ts";
import { expectAccessible } from "./support/site.ts";

/** Ada and Oma share a tablet, and Ben has a phone. */
function family(deal, settings = {}) {
  const evening = new Evening(["Ada", "Ben"], { settings });
  evening.does("Ada", { type: "add-person", name: "Oma" });
  return evening.deal(deal);
}

const curtainOf = (page, name) => button(page, `Show ${name}’s cards`).and(page.locator(".curtain-next"));

/** Nothing private is in the page, even hidden. */
async function expectCurtain(page) {
  await expect(page.locator(".curtain")).toBeVisible();
  await expect(page.locator(".own-hand, .advice, .counter, .flights .card-name")).toHaveCount(0);
  expect(await page.content()).not.toMatch(/received|Both Jesters|You gave/);
}

test("on a shared device, cards and taxes are in the page only between their owner's tap and move", async ({
  night,
}) => {
  await night.begin(
    family(
      [
        [5, 9, 9, 12, 12],
        [4, 8, 11],
        [2, 3, 10, 13, 13],
      ],
      { hints: true },
    ),
  );
  const [tablet, ben] = [await night.seat("Ada"), await night.seat("Ben")];
  await expectCurtain(tablet);
  await expectAccessible(tablet);

  for (const leave of [
    () => tablet.reload(),
    () => tablet.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    () =>
      button(tablet, "Table menu")
        .click()
        .then(() => tablet.getByRole("dialog").waitFor())
        .then(() => tablet.goBack()),
    () => button(tablet, "Hide my cards").click(),
  ]) {
    await curtainOf(tablet, "Oma").click();
    await expect(button(tablet, "Revolution")).toBeVisible();
    await leave();
    await expectCurtain(tablet);
  }

  await curtainOf(tablet, "Oma").click();
  await button(tablet, "Hint").click();
  await tablet.locator(".advice").waitFor();
  await button(tablet, "Ready").focus();
  await tablet.keyboard.press("Enter");
  await expect(curtainOf(tablet, "Ada")).toBeFocused();
  await expectCurtain(tablet);

  // Ada answers Ready, pays the tax and leads, with one tap on the curtain for all three.
  await button(ben, "Ready").click();
  await curtainOf(tablet, "Ada").click();
  await button(tablet, "Ready").dblclick({ delay: 100 });
  await expect(tablet.locator(".status")).toContainText("Ada: choose 2 cards for Oma");
  await button(tablet, /^12,/).dblclick();
  await button(tablet, "Give").click();
  await expect(tablet.locator(".status")).toContainText("Ada gave two 12s, and received a 2 and a 3.");
  await expect(handOf(tablet).getByTitle("Received in the taxes")).toHaveCount(2);
  await expect(tablet.locator(".flights .card-name")).toHaveCount(4);
  await expect(ben.locator(".flights .card")).toHaveCount(4);
  await expect(ben.locator(".flights .card-name")).toHaveCount(0);

  // The cards go with the tap, before the server has answered.
  await button(tablet, /^5,/).click();
  const left = await button(tablet, "Play").evaluate(async (play: HTMLElement) => {
    play.click();
    await Promise.resolve();
    return document.querySelectorAll(".own-hand").length;
  });
  expect(left).toBe(0);
  await expectCurtain(tablet);

  await button(tablet, "Show Oma’s cards").click();
  expect(await cardsOf(tablet)).toEqual([
    "10, Shepherdess: 1 card",
    "12, Peasant: 2 cards",
    "Jester: 2 cards",
  ]);
  await expect(tablet.locator(".status")).toContainText("Oma gave a 2 and a 3, and received two 12s.");
});

test("a pass that public facts force needs no hand-over, and another only if its owner chose speed", async ({
  night,
}) => {
  await night.begin(
    family(
      [
        [1, 3, 4, 5, 12],
        [11, 11],
        [10, 10],
      ],
      { taxes: "none" },
    ),
  );
  const [tablet, ben] = [await night.seat("Ada"), await night.seat("Ben")];
  await curtainOf(tablet, "Oma").click();
  await button(tablet, "Ready").dblclick({ delay: 100 });
  await expect(curtainOf(tablet, "Ada")).toBeVisible();
  await expectCurtain(tablet);

  await curtainOf(tablet, "Ada").click();
  await playSet(tablet, 1);
  // Nobody can beat the 1, so she leads again at once. A tap on the same spot would be taken for a second one.
  await expect(ben.locator(".centre-caption")).toContainText("Ada wins");
  await tablet.waitForTimeout(600);
  await playSet(tablet, 3);
  await curtainOf(tablet, "Oma").click();
  await expect(tablet.locator(".status")).toContainText("Oma can’t beat that");
  await button(tablet, "Always do this for me").click();
  await expect(tablet.getByText("the others can tell")).toBeVisible();

  await curtainOf(tablet, "Ada").click();
  await playSet(tablet, 4);
  await expect(curtainOf(tablet, "Ada")).toBeVisible();
  await expect(ben.locator(".hand-log .log-pass").filter({ hasText: "Oma" })).toHaveCount(3);
  const kept = await tablet.evaluate(() =>
    Object.keys(localStorage).filter((key) => key.includes("forced-passes")),
  );
  expect(kept).toEqual(["dalmuti:forced-passes/Oma:1"]);
});

test("Me asks whose seat is to move, and the cards of whoever stays wait for their tap", async ({
  night,
}) => {
  await night.begin(family().playUntil("play"));
  const tablet = await night.seat("Ada");
  await openMenu(tablet, "Me");
  await expect(
    tablet.getByRole("group", { name: "Who are you?" }).getByRole("radio", { checked: true }),
  ).toHaveCount(0);
  await expect(button(tablet, "Move to another device")).toBeHidden();
  await tablet.getByRole("radio", { name: "Oma", exact: true }).click();
  await button(tablet, "Move to another device").click();
  await expect(tablet.getByRole("heading", { name: "Move Oma to another device" })).toBeVisible();
  const phone = await night.device();
  await phone.goto(await tablet.getByLabel("Private link to your seat").inputValue());
  await button(phone, "Take the seat").click();
  await expect(handOf(phone)).toBeVisible();

  await expect(tablet.getByRole("radio", { name: "Oma", exact: true })).toBeHidden();
  await expectCurtain(tablet);
  await tablet.reload();
  await expectCurtain(tablet);
  await curtainOf(tablet, "Ada").click();
  await tablet.reload();
  await expect(handOf(tablet)).toBeVisible();
});
