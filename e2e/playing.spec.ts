import { Evening } from "../test/support/evening.ts";
import { Line } from "./support/line.ts";
import { expect, test } from "./support/night.ts";
import { button, handOf, ranksOf } from "./support/play.ts";
import { atTheLead, THREE_HANDS } from "./support/scenes.ts";

test("following takes a rank and Play, with Jesters where needed, and a dimmed rank says why", async ({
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
    [/^6,/, "three 6s"],
    [/^Jester/, "two 6s with a Jester"],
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
  await ben.evaluate(() => localStorage.setItem("dalmuti:forced-passes:1", "true"));
  await ben.reload();
  await handOf(ben).waitFor();
  const stopClock = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await stopClock(ben);
  await button(ada, /^4,/).click();
  await button(ada, "Play").click();
  await button(cleo, "Skip turn").click();
  await stopClock(cleo);

  const delays = [];
  for (const [index, page] of [ben, cleo].entries()) {
    await expect(page.getByText("Passing…")).toBeVisible();
    let waited = 0;
    for (; lines[index].commands.length === 0; waited += 250) {
      await page.clock.runFor(250);
      await ada.waitForTimeout(150);
    }
    delays.push(waited);
  }
  expect(delays[0]).toBeGreaterThan(500);
  expect(delays[1]).toBe(delays[0]);
  expect(lines.map(({ commands }) => commands)).toEqual([
    [{ type: "pass", prompt: "1.play.1" }],
    [{ type: "pass", prompt: "1.play.2" }],
  ]);
});

for (const players of [2, 3, 12]) {
  test(`with ${players} players, every rank, seat and button is in view on a small phone, either way up`, async ({
    night,
  }) => {
    await night.begin(
      new Evening(["Ada"], { bots: players - 1, settings: { hints: true } }).deal().playUntil("play"),
    );
    const ada = await night.seat("Ada");
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await ada.setViewportSize({ width, height });
      const parts = [
        ...(await ranksOf(ada).all()),
        button(ada, "Play"),
        button(ada, "Pass"),
        ...(await ada.locator(".seat").all()),
      ];
      expect(parts.length).toBeGreaterThan(players + 5);
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
      for (const rank of await ranksOf(ada).all()) await rank.click({ trial: true });
    }
  });
}

test("a hidden tab's title changes and the phone buzzes, while the others see whom they wait for", async ({
  night,
}) => {
  await night.begin(atTheLead(THREE_HANDS));
  const [ada, ben] = [await night.seat("Ada"), await night.seat("Ben")];
  await ben.getByRole("heading").click();
  await ben.evaluate(() => {
    // Headless Chromium never hides a page. A hidden one also draws no frames.
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    navigator.vibrate = (ms) => !!Object.assign(window, { buzzed: ms });
  });
  await expect(ben).toHaveTitle("Dalmuti");
  await button(ada, /^12,/).click();
  await button(ada, "Play").click();
  await expect(ben).toHaveTitle(/Your turn/);
  expect(await ben.evaluate("window.buzzed")).toBeGreaterThan(100);
  await expect(ada.getByText("Ben’s turn")).toBeVisible();
  await expect(ada).toHaveTitle("Dalmuti");
});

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
  await button(ada, /^1,/).click();
  await button(ada, "Play").click();
  const won = ada.locator(".pile-collected");
  await expect(won.locator(".card-set")).toHaveAttribute("aria-label", "the 1");
  await expect(won).toHaveCSS("animation-delay", "1.3s");
  await button(ada, "This hand’s log").click();
  await expect(ada.getByRole("dialog").locator("p")).toHaveText([
    "Ada plays the 1.",
    /passes/,
    /passes/,
    "Ada wins the round.",
  ]);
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
  const main = ada.locator(".actions > :last-child");
  await main.focus();
  for (const [prompt, keys] of [
    [/Ready\?/, []],
    [/^Taxes: choose/, ["7", "8"]],
    [/lead any set/, ["ArrowLeft"]],
    [/lead any set/, ["3"]],
    [/lead any set/, ["2"]],
    [/lead any set/, ["1"]],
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
  await expect(said.last()).toHaveText("Ready for the next hand?");
  expect((await said.allTextContents()).slice(-9)).toEqual([
    "Your turn: lead any set",
    "Ada plays a 2.",
    `${bot} passes.`,
    "Ada wins the round.",
    "Your turn: lead any set",
    "Ada plays the 1.",
    "Ada goes out. New rank: Greater Dalmuti.",
    `${bot} is last. New rank: Greater Peon.`,
    "Ready for the next hand?",
  ]);
});

test("chat covers no card, and a reaction is read in each player's language", async ({ night }) => {
  await night.begin(new Evening(["Ada", "Ben"]).deal().playUntil("play"));
  const [ada, ben] = [
    await night.seat("Ada", { viewport: { width: 360, height: 640 } }),
    await night.seat("Ben", { locale: "ko-KR" }),
  ];
  await button(ada, "Chat").click();
  for (const rank of await ranksOf(ada).all()) await expect(rank).toBeInViewport({ ratio: 0.99 });
  await button(ada, "Thanks!").click();
  await expect(ben.locator(".table-news")).toHaveText(/^Ada \p{sc=Hangul}/u);
});
