import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";
import { applyEntry } from "./fold/fold.ts";
import { endsGame } from "./state/games.ts";
import { newTable } from "./state/table.ts";
import { upgradeTable } from "./state/upgrade.ts";

const FOUR = ["Ann", "Ben", "Cat", "Dan"];
const playHand = (evening) => evening.playUntil("play").playUntil("over");
const games = (evening) => evening.sees().room.games;
const total = ({ standings }) => standings.reduce((sum, { points }) => sum + points, 0);

function scored(hands, settings = {}) {
  const evening = new Evening(FOUR, { settings: { scoring: "standard", hands, ...settings } });
  evening.does("Ann", { type: "start" });
  return playHand(evening);
}

test("each game has its own points and winners, and its first hand can be free of taxes", () => {
  const evening = scored(2, { taxFreeFirstHand: true });
  playHand(playHand(playHand(evening)));
  expect(evening.finished.map(({ record }) => record.rules.taxes)).toEqual([
    "none",
    "simultaneous",
    "none",
    "simultaneous",
  ]);
  expect(games(evening).map(total)).toEqual([12, 12]);
  expect(evening.finished.map(({ summary }) => summary.game)).toEqual(
    games(evening).flatMap(({ number, winners }) => [
      { number, hand: 1, hands: 2, winners: null },
      { number, hand: 2, hands: 2, winners },
    ]),
  );
  for (const { standings, winners } of games(evening)) expect(winners).toContain(standings[0].person);
});

test.each([1, 5])("a game that is over stays over when the length becomes %i", (hands) => {
  const evening = playHand(scored(2));
  const [game] = games(evening);
  evening.does("Ann", { type: "configure", settings: { hands } });
  expect(games(evening)).toMatchObject([{ ...game, closedIn: 2 }]);
  expect(games(playHand(evening))[1]).toMatchObject({ handsPlayed: 1, rules: { hands } });
});

test.each([{ scoring: "none" }, { scoring: "philanthropic" }])(
  "changing to %j ends the game, but keeps its standings",
  (settings) => {
    const evening = scored(5);
    const [{ standings }] = games(evening);
    expect(endsGame(games(evening)[0], settings)).toBe(true);
    evening.does("Ann", { type: "configure", settings });
    expect(games(evening)).toMatchObject([
      { standings, state: "ended-early", winners: [standings[0].person] },
    ]);
    expect(evening.told().map(({ type }) => type)).toContain("game-ended");
  },
);

test("a running game can be made longer, or shorter down to the hands played", () => {
  const evening = playHand(scored(3));
  expect([9, 3, 2, 1].map((hands) => endsGame(games(evening)[0], { hands }))).toEqual([
    false,
    false,
    true,
    true,
  ]);
  evening.does("Ann", { type: "configure", settings: { hands: 9 } });
  expect(games(evening)).toMatchObject([{ state: "playing", rules: { hands: 9 } }]);
  evening.does("Ann", { type: "configure", settings: { hands: 1 } });
  expect(games(evening)).toMatchObject([{ state: "played-out", handsPlayed: 2, rules: { hands: 2 } }]);
});

test("a game that the host ends mid-hand leaves that hand unscored", () => {
  const evening = scored(5).playUntil("play");
  expect(["Ben", "Ann", "Ann"].map((name) => evening.tries(name, { type: "end-game" }))).toEqual([
    "not-host",
    "ok",
    "not-now",
  ]);
  expect(evening.playUntil("over").sees().hand.points).toBeNull();
  expect(games(evening)).toMatchObject([{ handsPlayed: 1, state: "ended-early" }]);
});

describe.each([
  ["played out", (evening) => playHand(playHand(evening))],
  ["ended in a break", (evening) => evening.does("Ann", { type: "end-game" })],
  ["shortened", (evening) => evening.does("Ann", { type: "configure", settings: { hands: 1 } })],
  [
    "scored no longer",
    (evening) => evening.does("Ann", { type: "configure", settings: { scoring: "none" } }),
  ],
  [
    "ended mid-hand",
    (evening) => {
      evening.playUntil("play").does("Ann", { type: "end-game" });
      expect(evening.sees().room).toMatchObject({ endedGame: null, placeInGame: null });
      evening.playUntil("over");
    },
  ],
])("a game that is %s", (_, end) => {
  test("is named as ended, with no deal coming, until another hand is over", () => {
    const evening = scored(3);
    expect(evening.sees().room.endedGame).toBeNull();
    end(evening);
    const [game] = games(evening);
    expect(evening.sees().room).toMatchObject({ endedGame: game, ending: "reached", nextDeal: null });
    evening.does("Ann", { type: "carry-on" });
    expect(evening.playUntil("play").sees().room.endedGame).toMatchObject({
      number: 1,
      winners: game.winners,
    });
    expect(evening.playUntil("over").sees().room.endedGame?.number).not.toBe(1);
  });
});

test("a new name reaches the standings of games that are over", () => {
  const evening = playHand(scored(1));
  evening.does("Ben", { type: "rename", name: "Benno" });
  const names = games(evening).map(({ standings }) =>
    standings
      .map(({ name }) => name)
      .sort()
      .join(),
  );
  expect(names).toEqual(["Ann,Benno,Cat,Dan", "Ann,Benno,Cat,Dan"]);
});

test("the hands of a second game count from 1", () => {
  const evening = scored(2);
  const places = ["play", "over", "play", "over"].map(
    (stage) => evening.playUntil(stage).sees().room.placeInGame,
  );
  expect(places.map(({ number, hand, hands }) => `${number}: ${hand} of ${hands}`)).toEqual([
    "1: 2 of 2",
    "1: 2 of 2",
    "2: 1 of 2",
    "2: 1 of 2",
  ]);
});

test.each([
  ["is removed", (evening, { person }) => evening.does("Ann", { type: "remove", person })],
  ["sits out", (evening, { name }) => evening.does(name, { type: "sit-out" })],
])("someone who %s keeps their points, and can still win", (_, go) => {
  const evening = playHand(playHand(scored(4)));
  const [leader] = games(evening)[0].standings;
  go(evening, leader);
  const [game] = games(playHand(evening));
  expect(evening.sees().hand.seats).not.toContain(leader.person);
  expect(game.standings).toHaveLength(4);
  expect(game.standings[0]).toEqual(leader);
  expect(game).toMatchObject({ state: "played-out", winners: [leader.person] });
});

describe("a table that the first release stored in the middle of its second game", () => {
  const stored = readFileSync(new URL("../../test/fixtures/scored-table-1.json", import.meta.url), "utf8");

  /** In the form in which that release showed it. */
  function scoreIn({ settings, games }) {
    if (settings.scoring === "none") return null;
    const { handsPlayed = 0, standings = [], winners = null } = games.find((game) => !game.closedIn) ?? {};
    const scored = standings.filter(({ hands }) => hands > 0).map(({ person, points }) => [person, points]);
    return { handsPlayed, points: Object.fromEntries(scored), winners };
  }

  test("folds to the scores that it showed at each step", () => {
    const { log, scores } = JSON.parse(stored);
    const evening = new Evening();
    const seen = log.map((entry) => {
      applyEntry(evening.table, entry);
      return JSON.stringify(scoreIn(evening.sees().room));
    });
    expect(seen.filter((score, i) => score !== seen[i - 1]).map((score) => JSON.parse(score))).toEqual(
      scores,
    );
  });

  test.each([
    ["its log", ({ log }) => log.reduce((table, entry) => applyEntry(table, entry) ?? table, newTable())],
    ["its snapshot", ({ snapshot }) => upgradeTable(snapshot)],
  ])("opens from %s, and plays the game to its end", (_, open) => {
    const { scores, snapshot } = JSON.parse(stored);
    const evening = new Evening();
    Object.assign(evening, {
      table: open(JSON.parse(stored)),
      connected: new Set(["Ann", "Ben", "Cat"]),
      commands: 9999,
    });
    expect(scoreIn(evening.sees().room)).toEqual(scores.at(-1));
    expect(evening.table.hand.state).toMatchObject(snapshot.hand.state);
    const game = games(evening.playUntil("over")).at(-1);
    expect([game.state, total(game)]).toEqual(["played-out", 6]);
  });
});
