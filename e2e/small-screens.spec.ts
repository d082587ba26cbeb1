import { Evening } from "../test/support/evening.ts";
import { expect, test } from "./support/night.ts";
import { button, openMenu, playSet, ranksOf, smallestText } from "./support/play.ts";
import { expectAccessible } from "./support/site.ts";

const OMA = "Großmutter Hannelore";

const controlsOn = (page) =>
  page.locator(":is(button, a, input, select, summary):not(.own-hand *)").filter({ visible: true });

/** None of these lies off the screen, or is clipped or scrolled away. */
async function expectInView(parts) {
  const cutOff = (all) =>
    all
      .filter((part) => {
        const { top, right, bottom, left } = part.getBoundingClientRect();
        const hidden = (y) => !document.elementsFromPoint((left + right) / 2, y).includes(part);
        const outside = top < 0 || left < 0 || right > innerWidth || bottom > innerHeight;
        return outside || (part.matches("button, p") && (hidden(top + 3) || hidden(bottom - 3)));
      })
      .map((part) => part.textContent);
  await expect(parts.first()).toBeVisible();
  await expect.poll(() => parts.evaluateAll(cutOff)).toEqual([]);
}

/** How the set to beat fares among the seats, the notices and one's own cards. */
function setToBeat() {
  const boxes = (parts) => [...document.querySelectorAll(parts)].map((part) => part.getBoundingClientRect());
  const seated = document.querySelector(".board-room").dataset.centre !== "alone";
  const others = boxes(`.game-notices, .dock${seated ? ", .seat-plate, .seat-count b" : ""}`);
  const widthOf = (card) => document.querySelector(card).offsetWidth;
  return {
    covered: boxes(".pile .card").some(({ top, right, bottom, left }) =>
      others.some(
        (other) => left < other.right && other.left < right && top < other.bottom && other.top < bottom,
      ),
    ),
    smaller: widthOf(".pile .card") < widthOf(".own-hand .card"),
  };
}

test("a phone has at most eight controls beside its cards, and no notice costs it a button or the set to beat", async ({
  night,
}) => {
  const evening = new Evening(["Ada", OMA, "Cleo"], { bots: 3, settings: { taxes: "none", hints: true } });
  const others = [7, 8, 9, 10].map((card) => [card, card, 11]);
  evening.deal([[10, 12, 12, 12], [2, 3, 3, 3, 4, 5, 5, 5, 5, 6, 13], ...others]).playUntil("play");
  evening.does("Ada", { type: "play", cards: [12, 12, 12] });
  await night.begin(evening);
  const oma = await night.seat(OMA, { viewport: { width: 375, height: 553 }, reducedMotion: "reduce" });
  const ada = await night.seat("Ada");
  const besideNotices = controlsOn(oma).and(oma.locator(":not(.game-notices *)"));
  for (const choose of [/^5,/, /^5,/, "Hint"]) {
    await button(oma, choose).click();
    await expect(oma.locator(choose === "Hint" ? ".advice" : ".status")).toBeVisible();
    expect(await besideNotices.count()).toBeGreaterThan(5);
    expect(await besideNotices.count()).toBeLessThanOrEqual(8);
  }
  await button(oma, "Close").click();

  await button(ada, "Chat").click();
  expect((await button(ada, "Bravo!").boundingBox()).height).toBeGreaterThanOrEqual(44);
  await ada.getByRole("textbox").fill("Who has eaten all of the biscuits? ".repeat(5));
  await ada.keyboard.press("Enter");
  await expect(oma.locator(".game-notices")).toContainText(/Missing: Cleo.*biscuits/);
  // The second is the first at 150% zoom.
  for (const [width, height] of [
    [375, 553],
    [250, 369],
    [640, 360],
  ]) {
    await oma.setViewportSize({ width, height });
    await expect.poll(() => oma.evaluate(setToBeat)).toEqual({ covered: false, smaller: false });
    await expectInView(oma.locator(".dock button:visible, .pile .card"));
  }
});

test("in large print, a Peon with every number pays the tax, hears the turn and plays, with no text under 20 px", async ({
  night,
}) => {
  const every = [1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 10, 11, ...Array(10).fill(12), 13];
  await night.begin(new Evening(["Ada", OMA], { settings: { hints: true } }).deal([[7, 11, 11], every]));
  const ada = await night.seat("Ada");
  const oma = await night.seat(OMA, { viewport: { width: 360, height: 640 } }, (page) =>
    page.addInitScript(() => {
      window.spoken = [];
      speechSynthesis.speak = ({ text }) => text && window.spoken.push(text);
    }),
  );
  async function expectReadable() {
    await expectInView(oma.locator(".game-layout :is(button, .large-card, .large-words p):visible"));
    expect(await smallestText(oma)).toBeGreaterThanOrEqual(20);
  }
  await openMenu(oma, "Me");
  await oma.getByRole("switch", { name: "Large print" }).click();
  await oma.getByRole("switch", { name: "Say my turn aloud" }).click();
  expect(await smallestText(oma)).toBeGreaterThanOrEqual(20);
  await oma.keyboard.press("Escape");

  await expect(oma.locator(".own-hand .large-card")).toHaveCount(13);
  await expect(oma.locator(".status")).toContainText("the tax takes the 1 and a 2");
  await expect(ranksOf(oma).filter({ hasText: "−1" })).toHaveCount(2);
  await expectReadable();
  await button(oma, "Ready").click();
  await button(ada, "Ready").click();
  for (const _ of [1, 2]) await button(ada, /^11,/).click();
  await button(ada, "Give").click();
  await expect(oma.locator(".tax-leaving")).toHaveText("12");
  await expectReadable();

  await playSet(ada, 7);
  await expect(oma.locator(".large-centre")).toContainText("a 7");
  await button(oma, /^2,/).click();
  await expect(oma.locator(".dock button:visible:not(.stack-of-rank)")).toHaveText(["", "Pass", "Play"]);
  await expectReadable();
  await button(oma, "Hint").click();
  await expect(button(oma, /^12,.*will probably win a round$/)).toBeVisible();
  await expect(oma.locator(".plan-legend")).toBeInViewport({ ratio: 1 });
  await expectReadable();
  await expectAccessible(oma);
  const spoken = await oma.evaluate("window.spoken");
  expect(spoken.at(-1)).toBe("Your turn: beat a 7, or pass");
  expect(spoken.join()).not.toContain("tax");

  await button(oma, "Table").click();
  await expect(oma.getByRole("dialog").locator(".roster li")).toHaveText([
    /Ada.*2 cards/,
    /Hannelore.*25 cards/,
  ]);
  expect(await smallestText(oma)).toBeGreaterThanOrEqual(20);
  await oma.keyboard.press("Escape");

  await playSet(oma, 3);
  await playSet(ada, 1);
  await expect(oma.locator(".large-centre")).toContainText("Ada plays the 1.");
  await expect(ada.locator(".status")).toContainText("play your last card");
  await button(ada, "Play").click();
  await expect(oma.locator(".courtier")).toHaveText([/Ada.*Greater Dalmuti/, /Hannelore.*Greater Peon/]);
  expect((await oma.locator(".courtier > .face").first().boundingBox()).width).toBeLessThan(60);
  await expect(oma.locator(".stack-due").first()).toBeVisible();
  await expectInView(oma.locator(".dock button"));
  expect(await smallestText(oma)).toBeGreaterThanOrEqual(20);
  await expectInView(oma.locator(".coronation :is(h2, button)"));

  // On its side, a phone gives the ceremony all the room that the cards don't need.
  await ada.setViewportSize({ width: 640, height: 360 });
  await button(ada, "Ready").click();
  await expect.poll(async () => (await ada.locator(".coronation").boundingBox()).width).toBeGreaterThan(560);
});
