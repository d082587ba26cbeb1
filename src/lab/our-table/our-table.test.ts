import { expect, test } from "vitest";
import { bots } from "../../bots/index.ts";
import { RECORD_FORMAT } from "../../records/record.ts";
import { STANDARD_RULES } from "../../rules/options.ts";
import { seededRandom } from "../../rules/random.ts";
import { playTable } from "../simulate.ts";
import { besideBots } from "./beside-bots.ts";
import { readOutcomes } from "./files.ts";
import { ourHands } from "./hands.ts";
import { shareOf, shareOfRun, standingOf } from "./share.ts";

const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay"];

function evening(hands, rules = STANDARD_RULES, players = 6) {
  const table = playTable({ bots: Array(players).fill(bots.easy), rules, seed: 5, keepMoves: true });
  return Array.from({ length: hands }, () => {
    const { ranking, ...hand } = table.next().value;
    return { format: RECORD_FORMAT, players: ranking.map((person) => NAMES[person]), ...hand };
  });
}

const fileOf = (name, records) => ({
  name,
  pieces: records.map((record) => `${JSON.stringify(record)}\n`).values(),
});

test("hands are counted by table and by person", () => {
  const { settings, people, ...ours } = ourHands([
    { players: ["Ada", "Ben", "Cleo"], finished: [0, 2, 1] },
    { players: ["Ada", "Cleo", "Ben"], rules: { passing: "open" }, finished: [2, 0, 1] },
    { players: ["Ben ", "Ada"], rules: { taxes: "none" }, finished: [0, 1] },
  ]);
  expect(ours).toMatchObject({ hands: 3, kept: 2, luck: expect.closeTo((1 / 3 + 1 / 3 + 1 / 2) / 3) });
  expect(settings).toMatchObject([
    {
      players: 3,
      hands: 2,
      transitions: [
        [1, 1, 0],
        [0, 0, 2],
        [1, 1, 0],
      ],
    },
    { players: 2, hands: 1, rules: { taxes: "none" } },
  ]);
  expect(people.map((person) => Object.values(person))).toEqual([
    ["Ada", 3, 1, 2, 1, 5 / 3],
    ["Ben", 3, 2, 1, 1, 5 / 3],
    ["Cleo", 2, 0, 0, 0, 2.5],
  ]);
});

test("the range is Wilson's, corrected for continuity, also for none and all", () => {
  const near = (low, high) => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  expect(shareOf(81 / 263, 263)).toMatchObject(near(0.2535, 0.3682));
  expect(shareOf(0, 20)).toMatchObject(near(0, 0.2005));
  expect(shareOf(1, 20)).toMatchObject(near(0.7995, 1));
});

test("a table of pure luck is told that it is anything else at most one time in twenty", () => {
  for (const players of [2, 3, 4, 6, 8, 12]) {
    const luck = 1 / players;
    let chances = [1];
    for (let hands = 1; hands <= 80; hands++) {
      chances = [...chances, 0].map((chance, kept) => chance * (1 - luck) + (chances[kept - 1] ?? 0) * luck);
      const misled = chances.filter((_, kept) =>
        /more|less/.test(standingOf(shareOf(kept / hands, hands), hands, { low: luck, high: luck })),
      );
      expect(misled.reduce((sum, chance) => sum + chance, 0)).toBeLessThanOrEqual(0.05);
    }
  }
});

test("the range holds where one strong player keeps the throne in streaks", () => {
  const random = seededRandom(1);
  // The strong one keeps it 9 times in 10. The others keep it 2 in 10, and lose it to the strong one 2 in 10.
  const truth = (2 / 3) * 0.9 + (1 / 3) * 0.2;
  const covered = Array.from({ length: 600 }, () => {
    let strong = random() < 2 / 3;
    const { low, high } = shareOfRun(
      Array.from({ length: 200 }, () => {
        const draw = random();
        const kept = draw < (strong ? 0.9 : 0.2);
        strong = strong ? kept : draw >= 0.8;
        return kept;
      }),
    );
    return low <= truth && truth <= high;
  });
  expect(covered.filter(Boolean).length / 600).toBeGreaterThan(0.93);
});

test("a few hands tell nothing, and many tell easy bots from luck but not from themselves", async () => {
  const few = await besideBots(ourHands(evening(4)), ["easy"]);
  expect(few).toMatchObject({ besideLuck: "tooFew", bots: [{ standing: "tooFew" }] });
  const many = await besideBots(ourHands(evening(300)), ["easy"]);
  expect(many).toMatchObject({ besideLuck: "more", bots: [{ standing: "same" }] });
});

test("the bots play each of our rules and sizes as often as we did", async () => {
  const keptBy = async (...hands) =>
    (await besideBots(ourHands(hands.flat()), ["easy"])).bots[0].keepsThrone.value;
  const [taxed, untaxed] = [evening(3, STANDARD_RULES, 3), evening(1, { taxes: "none", highestRank: 12 })];
  const [high, low, mixed] = [await keptBy(taxed), await keptBy(untaxed), await keptBy(taxed, untaxed)];
  expect(Math.abs(low - 0.28)).toBeLessThan(0.03);
  expect(Math.abs(mixed - (3 * high + low) / 4)).toBeLessThan(0.03);
});

test("of overlapping files each hand counts once, and what does not count is told", async () => {
  const hands = evening(12);
  const renamed = hands.map((hand) => ({ ...hand, players: hand.players.map((name) => `${name}!`) }));
  const unfinished = { ...hands[0], moves: hands[0].moves.slice(0, 9) };
  const illegal = { ...hands[1], moves: hands[1].moves.toReversed() };
  const { outcomes, ...contents } = await readOutcomes([
    fileOf("early.jsonl", [...hands.slice(0, 5), unfinished]),
    fileOf("late.jsonl", [...renamed, illegal]),
    fileOf("notes.json", ["hello"]),
  ]);
  expect(outcomes.map(({ finished }) => finished)).toEqual(hands.map(({ finished }) => finished));
  expect(contents).toMatchObject({ records: 20, unfinished: 1, repeated: 5, refused: 2 });
  expect(contents.faults).toMatchObject([
    { file: "late.jsonl", line: 13, result: { move: 0 } },
    { file: "notes.json", line: null, result: { code: "bad-record" } },
  ]);
});
