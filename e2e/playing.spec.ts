import { dealWithJesters, Evening } from "../test/support/evening.ts";
import { Line } from "./support/line.ts";
import { expect, test } from "./support/night.ts";
import { button, handOf, playSet, ranksOf, smallestText } from "./support/play.ts";
import { atTheLead, THREE_HANDS } from "./support/scenes.ts";

test("following takes a number and Play, with Jesters where needed, and a dimmed card says why", async ({
  night,
}) => {
  const evening = atTheLead([
    [9, 9, 9, 12],
    [2, 5, 5, 6, 6, 6, 10, 13],
  ]);
  evening.does("Ada", { type: "play", cards: [9, 9, 9] });
  await night.begin(evening);
  const ben = await night.seat("Ben");
  for (const [rank, said] of [
    [/^10,/, "Only a number lower than 9 beats this"],
    [/^2,/, "This round takes 3 cards at a time"],
    [/^Jester/, "a Jester: now tap a number"],
    [/^6,/, "two 6s with a Jester"],
    [/^Jester/, "three 6s"],
    [/^5,/, "two 5s with a Jester"],
  ]) {
    await button(ben, rank).click({ force: true });
    await expect(ben.getByRole("status")).toHaveText(said);
  }
  await button(ben, "Play").click();
  await expect(ranksOf(ben)).toHaveCount(3);
});

test("a forced pass and one queued by choice are the same message, after the same delay", async ({
  night,
}) => {
  await night.begin(
    atTheLead([
      [4, 4, 12],
      [9, 11],
      [2, 2, 10],
    ]),
  );
  const lines = [new Line(), new Line()];
  const open = (name, line) =>
    night.seat(name, {}, (page) => Promise.all([line.attach(page), page.clock.install()]));
  const [ada, ben, cleo] = [
    await night.seat("Ada"),
    await open("Ben", lines[0]),
    await open("Cleo", lines[1]),
  ];
  await handOf(ben).waitFor();
  const stopClock = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await stopClock(ben);
  await playSet(ada, 4);
  await button(cleo, "Pass").click();
  await expect(button(cleo, "Pass")).toHaveAttribute("aria-pressed", "true");
  await stopClock(cleo);

  const delays = [];
  for (const [index, page] of [ben, cleo].entries()) {
    await expect(page.getByText("Passing…")).toBeVisible();
    let waited = 0;
    for (; lines[index].commands.length === 0; waited += 100) {
      await page.clock.runFor(100);
      await ada.waitForTimeout(150);
    }
    delays.push(waited);
  }
  expect(delays[0]).toBeGreaterThan(200);
  expect(delays[1]).toBe(delays[0]);
  expect(lines.map(({ commands }) => commands)).toEqual([
    [{ type: "pass", prompt: "1.play.1", as: 2 }],
    [{ type: "pass", prompt: "1.play.2", as: 3 }],
  ]);
});

for (const players of [2, 3, 12]) {
  test(`with ${players} players, every card, seat, button and hint can be read on a small phone, either way up`, async ({
    night,
  }) => {
    await night.begin(
      new Evening(["Ada"], { bots: players - 1, settings: { hints: true } }).deal().playUntil("play"),
    );
    const ada = await night.seat("Ada", { reducedMotion: "reduce" });
    await button(ada, "Hint").click();
    const hint = ada.locator(".advice");
    await hint.waitFor();
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await ada.setViewportSize({ width, height });
      const parts = [
        ...(await ranksOf(ada).all()),
        button(ada, "Play"),
        button(ada, "Pass"),
        hint,
        ...(await ada.locator(".seat").all()),
      ];
      expect(parts.length).toBeGreaterThan(players + 5);
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
      for (const part of [...(await ranksOf(ada).all()), button(ada, "Table menu")]) {
        await part.click({ trial: true });
        expect((await part.boundingBox()).width).toBeGreaterThanOrEqual(43.5);
      }
      expect(await smallestText(ada)).toBeGreaterThanOrEqual(12);
      expect(await ada.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("a hidden tab's title changes and the screen is framed, while the others see whom they wait for", async ({
  night,
}) => {
  await night.begin(atTheLead(THREE_HANDS));
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben")];
  await ben.evaluate(() => {
    // Headless Chromium never hides a page. A hidden one also draws no frames.
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
  });
  await expect(ben).toHaveTitle("Dalmuti");
  await playSet(ada, 12);
  await expect(ben).toHaveTitle(/Your turn/);
  await expect(ada.getByText("Ben’s turn")).toBeVisible();
  await expect(ada).toHaveTitle("Dalmuti");
  // With no buzz and no sound, as on a silenced iPhone, the frame is the cue.
  const frame = (page) =>
    page.locator(".game").evaluate((game) => getComputedStyle(game, "::after").borderTopStyle);
  expect([await frame(ben), await frame(ada)]).toEqual(["solid", "none"]);
});

/** Stops, or starts again, the clock by which a page moves things, so that a passing moment can be looked at. */
async function motionOf(page) {
  const browser = await page.context().newCDPSession(page);
  const at = (playbackRate) => () => browser.send("Animation.setPlaybackRate", { playbackRate });
  return { stop: at(0), go: at(1) };
}

test("the set that wins a round stays on the table, and the log names who played what", async ({ night }) => {
  await night.begin(
    atTheLead(
      [
        [1, 12],
        [9, 11],
        [8, 10],
      ],
      {},
      2,
    ),
  );
  const ada = await night.seat("Ada", { reducedMotion: "reduce" });
  const motion = await motionOf(ada);
  await motion.stop();
  await playSet(ada, 1);
  await expect(ada.locator(".centre-caption")).toContainText("Ada wins");
  const won = ada.locator('.centre [aria-label="the 1"] .card');
  const isSeen = () => won.evaluate((card) => card.checkVisibility({ opacityProperty: true }));
  expect(await isSeen()).toBe(true);
  expect((await won.boundingBox()).width).toBeGreaterThan(50);
  const since = Date.now();
  await motion.go();
  await expect.poll(isSeen, { intervals: [50] }).toBe(false);
  // A busy machine can only make this longer.
  expect(Date.now() - since).toBeGreaterThan(1000);
  await button(ada, "This hand’s log").click();
  await expect(ada.getByRole("dialog").locator("p")).toHaveText([
    "Ada plays the 1.",
    /^\S+ and \S+ pass\./,
    "Ada wins the round.",
  ]);
});

test("a move leaves the rest of the table still, and so does the end of the hand", async ({ night }) => {
  await night.begin(atTheLead([[9, 12], [8], [3, 4, 11]]));
  const [ada, ben, cleo] = [await night.seat("Ada"), await night.seat("Ben"), await night.seat("Cleo")];
  await playSet(ada, 12);
  await button(ben, "Pass").click();
  const firstMove = ada.locator(".seat-move").first();
  // This waits until it has come to rest.
  await firstMove.scrollIntoViewIfNeeded();
  const settled = await firstMove.boundingBox();
  const motion = await motionOf(ada);
  await motion.stop();
  const cloth = await cleo.locator(".board-cloth").boundingBox();
  await playSet(cleo, 11);
  await expect(ada.locator(".centre-caption")).toContainText("Cleo");
  expect(await firstMove.boundingBox()).toEqual(settled);
  await motion.go();

  await playSet(ada, 9);
  await playSet(ben, 8);
  await cleo.locator(".coronation").waitFor();
  expect(await cleo.locator(".board-cloth").evaluate((cloth) => cloth.offsetHeight)).toBe(
    Math.round(cloth.height),
  );
  expect((await cleo.locator(".coronation").boundingBox()).height).toBeGreaterThan(cloth.height + 150);
});

test("a hand is played by keyboard, each event is announced once, and the focus survives", async ({
  night,
}) => {
  const evening = new Evening(["Ada"], { bots: 1, settings: { pace: "fast" } }).deal([
    [3, 7, 8, 11, 11],
    [1, 2, 5, 9, 12],
  ]);
  await night.begin(evening);
  const ada = await night.seat("Ada");
  const bot = evening.table.people[1].name;
  const said = ada.getByRole("log", { name: "Announcements" }).locator("p");
  const main = ada.locator(".actions-main");
  await main.focus();
  for (const [prompt, keys] of [
    [/^Taxes: choose/, ["7", "ArrowUp", "ArrowLeft"]],
    [/lead any set/, ["ArrowLeft"]],
    [/lead any set/, ["3"]],
    [/lead any set/, ["2"]],
    [/play your last card/, ["1"]],
  ]) {
    await expect(said.last()).toHaveText(prompt);
    for (const key of keys) await ada.keyboard.press(key);
    await expect(main).toBeEnabled();
    const heard = await said.allTextContents();
    await ada.keyboard.press("Enter");
    await expect(said).not.toHaveText(heard);
    await expect(main).toBeFocused();
    if (keys[0] === "7")
      await expect(said).toContainText([
        "Taxes are paid.",
        "You gave a 7 and an 8, and received the 1 and a 2.",
      ]);
  }
  // The next deal is random.
  const readyAgain = /Your rank: Greater Dalmuti|Both Jesters/;
  await expect(said.last()).toHaveText(readyAgain);
  expect((await said.allTextContents()).slice(-9)).toEqual([
    "Your turn: lead any set",
    "Ada plays a 2.",
    `${bot} passes.`,
    "Ada wins the round.",
    "Your turn: play your last card",
    "Ada plays the 1.",
    "Ada goes out. Next hand: Greater Dalmuti.",
    `${bot} is last. Next hand: Greater Peon.`,
    expect.stringMatching(readyAgain),
  ]);
});

test("Enter does what a hint advises, and a revolution is announced once", async ({ night }) => {
  await night.begin(new Evening(["Ben", "Ada"], { settings: { hints: true } }).deal(dealWithJesters(2, 1)));
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben")];
  await button(ben, "Ready").click();
  await expect(button(ada, "Ready")).toContainText("Keep quiet");
  await button(ada, "Hint").click();
  await expect(ada.locator(".advice")).toContainText(/revolution/);
  await expect(button(ada, "Revolution")).toBeFocused();
  await ada.keyboard.press("Enter");
  await expect(ben.locator(".revolution")).toContainText("Greater revolution!");
  await expect(ada.locator(".advice")).toHaveCount(0);
  await expect(ada.locator(".seat-own")).toContainText("Greater Dalmuti");

  await ben.reload();
  await expect(ben.locator(".centre")).toContainText("the ranks turn over");
  await ben.locator(".board [aria-live]").waitFor({ state: "attached" });
  await expect(ben.locator(".revolution")).toHaveCount(0, { timeout: 1 });
});

test("Skip round outlasts a reload, a hint takes a queued pass back, and a pause is named", async ({
  night,
}) => {
  const evening = atTheLead(THREE_HANDS, { hints: true });
  evening.does("Ada", { type: "play", cards: [12] });
  await night.begin(evening);
  const line = new Line();
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben")];
  const cleo = await night.seat("Cleo", {}, (page) => Promise.all([line.attach(page), page.clock.install()]));
  await button(cleo, "Skip round").click();
  await cleo.reload();
  await expect(button(cleo, "Skip round")).toHaveAttribute("aria-pressed", "true");

  await cleo.clock.pauseAt((await cleo.evaluate(() => Date.now())) + 1000);
  await playSet(ben, 11);
  await expect(cleo.getByText("Passing…")).toBeVisible();
  await cleo.clock.runFor(200);
  await cleo.keyboard.press("h");
  await expect(cleo.locator(".actions-round")).toHaveAttribute("aria-pressed", "false");
  await cleo.clock.runFor(2000);
  await cleo.clock.resume();
  await expect(cleo.locator(".advice")).toContainText(/to go out|no set needs|No cards left/);
  expect(line.commands).toEqual([]);

  await cleo.keyboard.press("p");
  await cleo.keyboard.press("p");
  await expect(ada.getByText("Your turn")).toHaveCount(2);
  await expect(cleo.locator(".advice")).toHaveCount(0);
  await expect(button(cleo, "Pass")).toHaveAttribute("aria-pressed", "false");

  await button(ada, "Table menu").click();
  await button(ada, /^Pause/).click();
  await expect(ada.locator(".status")).toHaveText("Paused");
  await button(ada, /^4,/).click({ force: true });
  await expect(ada.locator(".status")).toHaveText("The game is paused");
});

test("a double tap on Play with the last card, or on Skip to the result, leaves the result in view", async ({
  night,
}) => {
  await night.begin(atTheLead([[9], [1, 2, 3, 4, 5, 6], [7, 8, 10, 11, 12, 12]], { pace: "slow" }, 2));
  const line = new Line();
  const ada = await night.seat("Ada", {}, line.attach);
  await button(ada, "Play").dblclick({ delay: 120 });
  await button(ada, "Skip to the result").dblclick({ delay: 120 });
  await expect(ada.getByRole("region", { name: "New ranks" })).toContainText("Ada keeps the throne");
  await expect(button(ada, "Skip to the result")).toHaveCount(0);
  await button(ada, "Ready").click();
  await expect(ada.getByRole("heading", { name: "Hand 2" })).toBeVisible();
  expect(line.commands.slice(0, 3).map(({ type }) => type)).toEqual(["play", "skip", "ready"]);
});

test("after two firsts running, one tap brings stronger bots, and Play now remembers", async ({ night }) => {
  const evening = new Evening(["Ada"], { bots: 2, settings: { taxes: "none" } });
  for (const { id, bot } of evening.table.people)
    if (bot) evening.does("Ada", { type: "set-bot", person: id, level: "easy" });
  for (const _ of [1, 2]) evening.deal([[1], [8], [9]]).playUntil("over");
  await night.begin(evening);
  const ada = await night.seat("Ada", { viewport: { width: 360, height: 640 } });
  await expect(button(ada, "Try stronger bots: Medium")).toBeInViewport({ ratio: 1 });
  await button(ada, "Try stronger bots: Medium").click();
  await expect(button(ada, "Bots from now on: Medium")).toBeVisible();
  await expect.poll(() => ada.evaluate(() => JSON.stringify(localStorage))).toContain("medium");
  await ada.goto(`${night.url}/#/`);
  await expect(ada.getByText("You and five bots: Medium")).toBeVisible();
});
