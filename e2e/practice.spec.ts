import { readFileSync } from "node:fs";
import { givenAway } from "../src/bots/coach/grade.ts";
import { easy } from "../src/bots/easy.ts";
import { perfectMove, winsByForce } from "../src/bots/endings/perfect.ts";
import { PUZZLES } from "../src/bots/puzzles/collection.ts";
import { lessonOf } from "../src/bots/puzzles/lesson.ts";
import { puzzleOf, startPuzzle } from "../src/bots/puzzles/puzzle.ts";
import { thrownEndings } from "../src/bots/puzzles/thrown.ts";
import { encodeChallenge } from "../src/practice/challenge.ts";
import { dailyDeal } from "../src/practice/daily.ts";
import { KINDS, shipped } from "../src/practice/puzzles/kinds.ts";
import { decodeTablePuzzle, viewIn } from "../src/practice/puzzles/table-puzzle.ts";
import { dealCards } from "../src/rules/deal.ts";
import { legalMoves } from "../src/rules/legality.ts";
import { applyMove, startHand } from "../src/rules/play.ts";
import { playOut } from "../src/rules/playout.ts";
import { seededRandom } from "../src/rules/random.ts";
import { button, cardsOf, handOf, playToResult } from "./support/play.ts";
import { expect, expectAccessible, test } from "./support/site.ts";

const link = (page, name) => page.getByRole("link", { name });
const advice = (page) => page.locator(".practice-advice").getByRole("status");

const keptOn = (page) => page.evaluate(() => JSON.parse(localStorage["dalmuti:practice:2"]));

/** The name and the drawing of the face at one's own seat. */
const selfOn = (page) =>
  Promise.all([".name", ".face"].map((part) => page.locator(`.seat-own ${part}`).innerHTML()));

/** A hand played by easy bots. */
function played(deal) {
  const moves = [];
  const finished = playOut(startHand(deal), Array(6).fill(easy), seededRandom(1), moves);
  return {
    format: "dalmuti-hand/1",
    players: ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn"],
    deal,
    moves,
    finished,
  };
}

function firstSeeded(suits) {
  for (let seed = 0; ; seed++) {
    const record = played(dealCards(6, seededRandom(seed)));
    if (suits(record)) return record;
  }
}

const beforeLastPlayOf = (player, moves) =>
  moves.slice(
    0,
    moves.findLastIndex((move) => move.player === player && move.type === "play"),
  );

async function choose(page, text) {
  const picking = page.waitForEvent("filechooser");
  await button(page, "Import").click();
  await (await picking).setFiles({
    name: "progress.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
}

async function importProgress(page, more) {
  const progress = { days: [], puzzles: [], dailies: {}, runs: {}, solo: {}, ...more };
  await choose(page, JSON.stringify({ format: "dalmuti-progress/1", progress, ownPuzzles: [] }));
  await expect(page.getByText("has been added to yours")).toBeVisible();
}

/** A pass, or all the cards of one number. */
async function make(page, move) {
  if (move.type === "pass") return button(page, "Pass").click();
  await handOf(page)
    .getByRole("button", { name: new RegExp(`^${move.cards[0]},`), disabled: false })
    .click();
  await button(page, "Play").click();
}

test("the guide leads to puzzles at a full table, which name their principle, and a missed one comes back", async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 2, 1));
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("#/strategy");
  const [id] = shipped("keepBest");
  const view = viewIn(decodeTablePuzzle(id));
  const topic = page.getByRole("region", { name: "Keep your best for later" });
  await link(topic, "Try a hand").click();
  await expect(page).toHaveURL(new RegExp(`puzzle/${id}/keepBest$`));
  await expect(page.locator(".seat:visible")).toHaveCount(6);
  await expect(page.getByRole("region", { name: "Unseen cards" })).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  await make(page, lessonOf(view, decodeTablePuzzle(id).answer).wrong);
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(
    /There is a better move.*Best: pass.*Why not play.*Keep your best for later/,
  );
  await expectAccessible(page);
  await button(dialog, "Close").click();
  await button(page, "Pass").click();
  await expect(dialog).toContainText("Solved!");
  await button(dialog, "Play on").click();
  await page.reload();
  await expect(advice(page)).toHaveText("Now play the hand out.");
  await link(page, "Back").click();
  await expect(topic).toBeInViewport();
  await expect(topic).toContainText("Solved: 1 of");

  await page.clock.setFixedTime(new Date(2026, 2, 4));
  await page.goto("#/practice");
  await expect(page.getByText("One that you missed is back")).toBeVisible();
  await link(page, "Solve a puzzle").click();
  await expect(page).toHaveURL(new RegExp(`puzzle/${id}$`));
  await button(page, "Pass").click();
  await button(dialog, "Next puzzle").click();
  await expect(page).not.toHaveURL(new RegExp(id));
  await page.goBack();
  await expect(page.getByText(/^Solved: 1 of \d+$/)).toBeVisible();

  await importProgress(page, { grades: [{ hand: "a", at: 1, mistakes: [[0.5, "saveJester"]] }] });
  await link(page, "Practise it with puzzles").click();
  await expect(page).toHaveURL(new RegExp(`puzzle/${shipped("saveJester")[0]}/`));
  await link(page, "Back").click();
  await expect(page).toHaveURL(/#\/practice$/);
});

test("a puzzle refutes a wrong move by play, is solved at the second try, and is remembered", async ({
  page,
}) => {
  // Where nobody holds two of a kind or a Jester, one tap chooses any set.
  const isPlain = ({ mine }) => mine.length < 5 && new Set(mine).size === mine.length && !mine.includes(13);
  const puzzle = PUZZLES.map(({ id }) => puzzleOf(id)).find((puzzle) => isPlain(puzzle) && !puzzle.toBeat);
  async function playOn(first) {
    const hand = startPuzzle(puzzle);
    for (let move = first; hand.phase !== "over"; move = hand.phase === "over" || perfectMove(hand)) {
      const isChoice = move.player === 0 && (legalMoves(hand, 0).length > 1 || move.type === "play");
      if (isChoice) {
        await expect(page.locator(".game-side .hand-log").getByText(/ plays | passes/)).toHaveCount(
          hand.history.length,
        );
        await make(page, move);
      }
      applyMove(hand, move);
    }
  }
  await page.goto(`#/practice/puzzle/${puzzle.id}`);
  await expect(advice(page)).toHaveText("Go out first. Only one move wins.");
  await expect(page.locator(".puzzle-theirs .card")).toHaveCount(new Set(puzzle.theirs).size);
  const [theirs, board] = await Promise.all(
    [".puzzle-theirs", ".board"].map((part) => page.locator(part).boundingBox()),
  );
  expect(theirs.y + theirs.height).toBeLessThanOrEqual(board.y);
  await expect(page.locator(".seat")).toHaveCount(2);
  await expect(page.locator(".seat-role, .hat")).toHaveCount(0);
  await expectAccessible(page);
  const start = startPuzzle(puzzle);
  await playOn(legalMoves(start, 0).find((move) => !winsByForce(start, move)));
  await expect(advice(page)).toHaveText("Alda is out first.");
  await button(page, "Try again").click();
  await playOn(puzzle.solutions[0]);
  await expect(advice(page)).toContainText("Solved!");
  await button(page, "Next puzzle").click();
  await expect(page).toHaveURL(new RegExp(`puzzle/(?!${puzzle.id}$)`));
  await page.goto("#/practice");
  await expect(page.getByText(`Solved: 1 of ${KINDS.flatMap(shipped).length}`)).toBeVisible();

  const numbers = ({ id }) => new Set(id.split("-")[1]).size;
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`#/practice/puzzle/${PUZZLES.toSorted((a, b) => numbers(b) - numbers(a))[0].id}`);
  await expect(page.locator(".puzzle-theirs .card")).toHaveCount(Math.max(...PUZZLES.map(numbers)));
  await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });

  for (const [address, message] of [
    ["puzzle/68x-", "The link is damaged"],
    ["puzzle/3334444555556-777777788", "too many cards"],
    [`puzzle/${shipped("slipIn")[0].slice(0, -1)}`, "The link is damaged"],
    ["deal/1abc", "The link is damaged"],
    ["daily/2026-02-30", "The link is damaged"],
    ["daily/2999-01-01", "not out yet"],
    ["career/7", "The link is damaged"],
    ["again", "Pick one in Look back"],
  ]) {
    await page.goto(`#/practice/${address}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});

test("an earlier day's deal survives a reload and a second tab, is graded once, and can be sent on", async ({
  page,
  context,
}) => {
  const day = "2025-03-01";
  const daily = dailyDeal(day);
  const { moves } = played(daily.deal);
  await page.goto("#/practice");
  await expectAccessible(page);
  const laterDays = [11, 12, 13, 14, 15, 16, 17].map((day) => [`2025-03-${day}`, { moves: [], place: 2 }]);
  await importProgress(page, {
    dailies: {
      ...Object.fromEntries(laterDays),
      [day]: { moves: beforeLastPlayOf(daily.seat, moves), place: null },
    },
  });
  await page.goto(`#/practice/daily/${day}.`);
  const cards = await cardsOf(page);
  const self = await selfOn(page);
  await page.reload();
  expect(await cardsOf(page)).toEqual(cards);
  expect(await selfOn(page)).toEqual(self);
  const other = await context.newPage();
  await other.goto(page.url());
  await playToResult(page);
  await expect(button(other, "See the result")).toBeVisible();
  await other.close();
  await button(page, "See the result").click();
  await page.reload();
  const own = page.getByRole("row", { name: /^You / }).getByRole("cell");
  await expect(own).toBeVisible({ timeout: 60_000 });
  const { grades } = await keptOn(page);
  expect(grades).toMatchObject([{ hand: day }]);
  const given = `Places given away: ${givenAway(grades[0].mistakes).toFixed(1)}.`;
  expect(given).toContain(await own.textContent());
  await expect(page.locator(".review")).toContainText(given, { timeout: 60_000 });
  await expectAccessible(page);
  await context.grantPermissions(["clipboard-read"]);
  await button(page, "Copy my result").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Dalmuti · March 1, 2025\nPlaces given away: \d\.\d\. \D+\n[⬜🟨👑]{6} Place \d of 6\nhttp.*#\/practice\/daily\/2025-03-01$/u,
  );

  await page.getByLabel("Every move").click();
  expect(await selfOn(page)).toEqual(self);
  await page.getByText("Send this deal to a friend").click();
  await page.goto(await page.getByLabel("Link to this deal").inputValue());
  await expect(page.getByRole("heading", { name: "A shared deal" })).toBeVisible();
  await expect(handOf(page)).toBeVisible();
});

test("holding the throne leads on to the next court, and progress moves to another browser by file", async ({
  page,
  browser,
  site,
}) => {
  const { deal, moves } = firstSeeded(({ finished, moves }) => finished[0] === 0 && moves[0].type === "tax");
  const hand = { number: 4, seats: [0, 1, 2, 3, 4, 5], deal, moves: beforeLastPlayOf(0, moves) };
  await page.goto("#/practice");
  await importProgress(page, { runs: { 1: { court: 0, places: [4, 2, 0], hand } } });
  await link(page, /The village.*At hand 4/).click();
  await playToResult(page);
  await button(page, "See the result").click();
  await expect(page.locator(".practice-versus dd")).toHaveText(["4 hands", /\d+ hands/]);
  await expect(page.getByText("it took you 3 hands to reach the throne")).toBeVisible();
  await page.reload();
  await page.getByLabel("Every move").click();
  await expect(page.locator(".seat")).toHaveCount(6);
  await link(page, "On to: The market town").click();
  await expect(advice(page)).toHaveText("Come first in 2 hands in a row to win this court.");
  await link(page, "Back").click();
  const saving = page.waitForEvent("download");
  await button(page, "Export").click();
  const saved = readFileSync(await (await saving).path(), "utf8");

  const elsewhere = await browser.newPage({ locale: "en-US" });
  await elsewhere.goto(`${site}#/practice`);
  await choose(elsewhere, saved.slice(0, -60));
  await expect(elsewhere.getByRole("alert")).toHaveText(
    "That progress is damaged, or a part of it is missing. Nothing was changed.",
  );
  await expect(link(elsewhere, /The market town.*At hand/)).toHaveCount(0);
  await button(elsewhere, "Import from text").click();
  await elsewhere.getByRole("textbox").fill(`Here it is:\n${saved.replace(/.{70}/g, "$&\n")}`);
  await expectAccessible(elsewhere);
  await button(elsewhere.getByRole("dialog"), "Import").click();
  await expect(elsewhere.getByText("has been added to yours")).toBeInViewport();
  await choose(elsewhere, saved);
  await expect(elsewhere.getByText("There was nothing in it to add.")).toBeVisible();
  await expect(link(elsewhere, /The village.*Won in 4 hands/)).toBeVisible();
  await expect(link(elsewhere, /The market town.*At hand 1/)).toBeVisible();
  await expect(elsewhere.getByText("places in your first hand")).toBeVisible({ timeout: 60_000 });
  await expect(elsewhere.getByRole("img", { name: /^Places given away in a hand/ })).toBeVisible();
  await expectAccessible(elsewhere);
  await elsewhere.close();
});

test("a thrown win is named as certain, and can be tried again with the coach's forced line", async ({
  page,
}) => {
  const lastOf = (record) => record.finished.at(-1);
  const record = firstSeeded((record) => thrownEndings(record, lastOf(record)).length === 1);
  await page.goto("#/record");
  await page.getByLabel("Records of hands").setInputFiles({
    name: "hand.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(record)),
  });
  await page.getByLabel("The coach").click();
  await page.getByLabel("Whose choices").selectOption(record.players[lastOf(record)]);
  const thrown = page.locator(".review-choice").first();
  await expect(thrown).toContainText("A win was thrown away, for certain", { timeout: 60_000 });
  await expect(thrown).toContainText(
    /Chosen: .*Place with best play: \d.*Better: .*Place with best play: \d/,
  );
  await thrown.getByText("How it goes").click();
  await expect(thrown.getByRole("list", { name: "How it goes" })).toContainText(
    record.players[lastOf(record)],
  );
  await expectAccessible(page);
  await link(thrown, "Try again from here").click();

  await expect(advice(page)).toContainText("Last time, the choice was to");
  await button(page, "Hint").click();
  const hint = page.getByRole("complementary", { name: "Coach" });
  await expect(hint).toContainText(/You can be sure to go out before them|Nobody can stop you/);
  const isPass = (await hint.textContent()).includes("To start, pass.");
  await button(page, "See how").click();
  await expect(page.getByRole("list", { name: "How it goes" }).getByRole("listitem").last()).toContainText(
    "You",
  );
  await button(page.getByRole("dialog"), "Close").click();
  await button(page, isPass ? "Pass" : "Play").click();
  await button(page, "More").waitFor();
  await page.reload();
  await button(page, "More").click();
  await expect(page.getByRole("dialog")).toContainText(
    /This time.*The coach would do the same.*Last time.*A win was thrown away/,
  );
});

test("in a career a lost hand ranks the next, and its thrown ending becomes my own puzzle", async ({
  page,
}) => {
  const record = firstSeeded((record) => thrownEndings(record, record.finished.at(-1)).length === 1);
  const own = record.finished.at(-1);
  const hand = {
    number: 1,
    seats: [1, 2, 3, 4, 5].toSpliced(own, 0, 0),
    deal: record.deal,
    moves: record.moves,
  };
  await page.goto("#/practice");
  await importProgress(page, { runs: { 1: { court: 0, places: [5], hand } } });
  await link(page, /The village/).click();
  await expect(advice(page)).toContainText(/Places given away: \d/, { timeout: 60_000 });
  await button(page, "Next hand").click();
  await expect(page.getByRole("heading", { name: "The village · 2" })).toBeVisible();
  const { seats } = await page.evaluate(() => JSON.parse(localStorage["dalmuti:practice:2"]).runs[1].hand);
  expect(seats).toEqual(record.finished.map((player) => hand.seats[player]));
  await link(page, "Back").click();
  await expect(page.getByText("One win that you threw away is waiting")).toBeVisible();
  await page.goto("#/strategy/endings");
  await link(page, "Try an ending").click();
  await expect(page).toHaveURL(new RegExp(`puzzle/${thrownEndings(record, own)[0].puzzle.id}/endings$`));
  await expect(advice(page)).toContainText("Go out first.");
  await button(page, "Show the answer").click();
  await button(page, "Next puzzle").click();
  await expect(page).toHaveURL(new RegExp(`puzzle/${PUZZLES[0].id}/endings$`));
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("Practice left open overnight offers the new day's deal", async ({ page }) => {
  await page.clock.install({ time: new Date(2026, 2, 1, 23, 50) });
  await page.goto("#/practice");
  await expect(link(page, "Play today’s deal")).toHaveAttribute("href", /2026-03-01$/);
  await page.clock.fastForward("08:00:00");
  await expect(link(page, "Play today’s deal")).toHaveAttribute("href", /2026-03-02$/);
  await page.goto("#/practice/daily");
  await expect(page).toHaveURL(/daily\/2026-03-02$/);
  await page.goto(`#/practice/deal/${encodeChallenge(dailyDeal("2026-03-01"))}`);
  await expect(page).toHaveURL(/daily\/2026-03-01$/);
});

test("a hand waits for bots that can't be loaded, and Skip round outlasts a reload", async ({
  page,
  context,
}) => {
  // A bot is about to follow the first lead, and has a choice.
  const led = ({ deal, moves }) => {
    const hand = startHand(deal);
    for (const move of moves.slice(0, 3)) applyMove(hand, move);
    return moves[0].type === "tax" && legalMoves(hand, 1).length > 1;
  };
  const { deal, moves } = firstSeeded(led);
  const hand = { number: 1, seats: [1, 2, 3, 4, 5, 0], deal, moves: moves.slice(0, 3) };
  const lines = page.locator(".game-side .hand-log").getByText(/ plays | passes/);
  const waiting = page.getByRole("alert").filter({ hasText: "The bots could not be loaded" });
  await page.goto("#/practice");
  await importProgress(page, { runs: { 1: { court: 0, places: [], hand } } });
  await context.route("**/solo-bots.worker*", (route) => route.abort());
  await link(page, /The village/).click();
  await button(page, "Skip round").click();
  await expect(waiting).toBeVisible();
  await page.reload();
  await expect(waiting).toBeVisible();
  await expect(lines).toHaveCount(1);
  await expect(button(page, "Skip round")).toHaveAttribute("aria-pressed", "true");
  await context.unrouteAll();
  await expect(lines.nth(1)).toBeAttached();
  await expect(waiting).toBeHidden();
});

test("a lesson outlasts a reload, begins afresh when chosen again, and says what to tap", async ({
  page,
}) => {
  const says = (text) => expect(page.locator(".advice-lesson")).toContainText(text);
  await page.goto("#/learn/1");
  await make(page, { cards: [11] });
  await says("Play your 7s");
  await page.reload();
  await says("Play your 7s");
  await link(page, "Back").click();
  await link(page, /Learn the game/).click();
  await says("Tap your 11s");

  await page.goto("#/learn/3");
  await button(handOf(page), /^Jester/).click({ force: true });
  await expect(page.locator(".status")).toHaveText("No cards to choose yet: tap Revolution");
});
