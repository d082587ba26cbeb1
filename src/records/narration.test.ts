import { expect, test } from "vitest";
import { easy } from "../bots/easy.ts";
import { dealCards, playOut, RECORD_FORMAT, replay, seededRandom, startHand } from "../index.ts";
import { moveInWords, narrate, ordinal } from "./narration.ts";

const NAMES = ["Ada", "Ben", "Cleo", "Dev"];

/** The story of a few cards each, where a move such as "0 play 9 9" starts with its player. */
function story(deal, moves, rest = {}) {
  const record = { format: RECORD_FORMAT, players: NAMES.slice(0, deal.length), deal, ...rest };
  record.moves = moves.map((move) => {
    const [player, type, ...cards] = move.split(" ");
    return { player: Number(player), type, ...(cards.length > 0 && { cards: cards.map(Number) }) };
  });
  return narrate({ ok: true, record });
}

test("a whole hand is told: taxes, rounds, passes, going out, climbs and points", () => {
  const deal = [
    [9, 9, 12],
    [3, 11],
    [4, 13, 13],
    [1, 2, 10],
  ];
  const moves =
    "2 decline,1 tax 11,0 tax 12 9,0 play 9,1 play 3,2 pass,3 pass,0 pass,1 play 4,2 pass,3 pass,0 play 1,2 pass,3 pass,0 play 2,2 pass,3 pass,2 play 13 11 13";
  expect(
    story(deal, moves.split(","), { house: { chores: true, scoring: "philanthropic", seating: "standard" } }),
  ).toBe(`House rules: philanthropic scoring; chores.
The deal
  Greater Dalmuti  Ada   9 9 12
  Lesser Dalmuti   Ben   3 11
  Lesser Peon      Cleo  4 J J
  Greater Peon     Dev   1 2 10
Cleo holds both Jesters and keeps quiet.
Taxes
  Dev pays 1 2 to Ada, who gives 9 12.
  Cleo pays 4 to Ben, who gives 11.
Round 1
  Ada leads a Cook (9).
  Ben plays an Earl Marshal (3).
  Cleo, Dev and Ada pass.
  Ben wins the round.
Round 2
  Ben leads a Baroness (4) and goes out 1st.
  Cleo and Dev pass.
  Ada plays the Dalmuti (1).
  Cleo and Dev pass.
  Ada wins the round.
Round 3
  Ada leads an Archbishop (2) and goes out 2nd.
  Cleo and Dev pass.
  Ada wins the round.
Round 4
  Cleo leads three Stonecutters (11 J J) and goes out 3rd.
The new ranks
  Greater Dalmuti  Ben   up 1    3 points
  Lesser Dalmuti   Ada   down 1  2 points
  Lesser Peon      Cleo  stays   1 point
  Greater Peon     Dev   stays   0 points
`);
});

test("after a greater revolution, a climb counts from the rank at the deal", () => {
  const told = story([[5], [6], [13, 13]], ["2 revolution", "2 play 13 13", "1 pass", "0 pass", "1 play 6"]);
  expect(told).toContain("Cleo calls a greater revolution");
  expect(told).toMatch(/Cleo +up 2\n.*Ben +stays\n.*Ada +down 2\n$/);
  expect(story([[5], [13, 13], [6]], ["1 revolution"])).toContain(
    "Ben calls a revolution: nobody pays taxes.",
  );
});

test.each([
  [[[13, 13], [5]], [], {}, "Ada to choose whether to call a revolution."],
  [[[7, 7], [8], [9], [5, 5]], [], {}, "Ada and Ben to give taxes."],
  [[[7], [5]], [], { taxes: "none" }, "Ada to lead."],
  [
    [[7, 7], [5], [6]],
    ["0 play 7 7", "1 pass"],
    { taxes: "none" },
    "Cleo to beat two Seamstresses (7 7) or pass.\n  Ada   out\n  Ben   5\n  Cleo  6\n",
  ],
])("a record that stops says who is awaited (%#)", (deal, moves, rules, awaited) => {
  expect(story(deal, moves, { rules })).toContain(`The record stops here, waiting for ${awaited}`);
});

test("names stay text, are told apart, and line up in any script", () => {
  const players = ["달무티", "\u001b{{name}} $t(deal)", "Bo", "Bo ", " "];
  expect(
    story([[1], [2], [3], [4], [5]], ["0 play 1", "1 pass"], {
      players,
      rules: { taxes: "none", highestRank: 10 },
    }),
  ).toContain(`House rules: no taxes; a deck without the 11s and 12s.
The deal
  Greater Dalmuti  달무티             1
  Lesser Dalmuti   {{name}} $t(deal)  2
  Merchant         Bo (player 2)      3
  Lesser Peon      Bo (player 3)      4
  Greater Peon     Player 4           5
Round 1
  달무티 leads the Dalmuti (1) and goes out 1st.
  {{name}} $t(deal) passes.
`);
});

test("a refused record is told up to the move that is refused", () => {
  const random = seededRandom(1);
  const record = {
    format: RECORD_FORMAT,
    rules: { taxes: "none" },
    players: NAMES,
    deal: dealCards(4, random),
    moves: [],
  };
  playOut(startHand(record.deal, record.rules), Array(4).fill(easy), random, record.moves);
  record.moves[1] = { player: 3, type: "play", cards: [] };
  expect(narrate(replay(record))).toMatch(/Round 1\n {2}Ada leads [^\n]*\n$/);
  expect(moveInWords(record, record.moves[1])).toBe("Dev plays nothing");
});

test("places read as in English up to twelve players", () => {
  expect([0, 1, 2, 3, 10, 11].map(ordinal)).toEqual(["1st", "2nd", "3rd", "4th", "11th", "12th"]);
});
