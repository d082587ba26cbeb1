import type { HandRecord } from "../../records/record.ts";
import { replay } from "../../records/replay.ts";
import { cardsOf, JESTER } from "../../rules/cards.ts";
import { type Hand, waitingFor } from "../../rules/hand.ts";
import type { Move, Play } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import { pointsFor } from "../../rules/scoring.ts";
import { columns } from "./columns.ts";
import { printable } from "./output.ts";
import { counted, houseRulesIn, ordinal, titleAt } from "./words.ts";

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen".split(
  " ",
);
const CARD_NAMES =
  ",Dalmuti,Archbishop,Earl Marshal,Baroness,Abbess,Knight,Seamstress,Mason,Cook,Shepherdess,Stonecutter,Peasant,Jester".split(
    ",",
  );
const DUE = { revolution: "to choose whether to call a revolution", tax: "to give taxes" };
const list = new Intl.ListFormat("en-GB");

/** A well-formed record's story, as far as its moves are legal. */
export function narrate(record: HandRecord): string {
  const names = namesIn(record);
  const lines = [...houseRules(record), "The deal", dealTable(record, names)];
  let passers: string[] = [];
  let toBeat: Play | null = null;
  let rounds = 0;
  const tellPasses = (): void => {
    if (passers.length > 0)
      lines.push(`  ${list.format(passers)} ${passers.length > 1 ? "pass" : "passes"}.`);
    passers = [];
  };

  const result = replay(record, (move, hand) => {
    const name = names[move.player]!;
    if (move.type === "pass") {
      passers.push(name);
      if (hand.toBeat === null) {
        tellPasses();
        lines.push(`  ${names[toBeat!.player]} wins the round.`);
      }
    } else if (move.type === "play") {
      tellPasses();
      if (toBeat === null) lines.push(`Round ${++rounds}`);
      const out = hand.finished.indexOf(move.player);
      const ending = out < 0 ? "" : ` and goes out ${ordinal(out)}`;
      lines.push(`  ${name} ${toBeat ? "plays" : "leads"} ${setInWords(move.cards)}${ending}.`);
    } else {
      lines.push(...beforePlay(move, hand, names));
    }
    toBeat = hand.toBeat;
  });
  tellPasses();
  if (result.ok) lines.push(...ending(record, result.hand, names));
  return `${lines.join("\n")}\n`;
}

/** Such as "Brady plays 5 5". */
export function moveInWords(record: HandRecord, move: Move): string {
  const verb = { play: "plays", tax: "gives", pass: "passes", revolution: "revolts", decline: "declines" };
  const cards = "cards" in move ? ` ${numerals(move.cards.slice(0, 20)) || "nothing"}` : "";
  return `${namesIn(record)[move.player]} ${verb[move.type]}${cards}`;
}

/** Each player's points for a finished hand, or undefined where the table keeps no score. */
export function pointsIn({ house }: HandRecord, { order, finished, phase }: Hand): number[] | undefined {
  if (phase !== "over" || !house?.scoring || house.scoring === "none") return undefined;
  const byRank = pointsFor(house.scoring, order, finished);
  return order.map((_, player) => byRank[order.indexOf(player)]!);
}

/** Safe to print, and no two alike. */
function namesIn({ players }: HandRecord): string[] {
  const names = players.map((name) => printable(name).trim());
  return names.map((name, player) => {
    if (name === "") return `Player ${player}`;
    return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (player ${player})`;
  });
}

function houseRules({ rules = {}, house = {} }: HandRecord): string[] {
  const chosen = [
    ...houseRulesIn(rules),
    house.scoring === "standard" && "scoring",
    house.scoring === "philanthropic" && "philanthropic scoring",
    house.seating === "fewest-moves" && "fewest-moves seating",
    house.chores === true && "chores",
  ].filter((rule) => rule !== false);
  return chosen.length > 0 ? [`House rules: ${chosen.join("; ")}.`] : [];
}

function dealTable({ deal }: HandRecord, names: string[]): string {
  return columns(
    deal.map((cards, player) => [titleAt(player, deal.length), names[player]!, numerals(cards)]),
    3,
  );
}

function beforePlay(move: Move, hand: Hand, names: string[]): string[] {
  const name = names[move.player];
  if (move.type === "decline") return [`${name} holds both Jesters and keeps quiet.`];
  if (move.type === "revolution") {
    return hand.order[0] === 0
      ? [`${name} calls a revolution: nobody pays taxes.`]
      : [`${name} calls a greater revolution: the ranking reverses, and nobody pays taxes.`];
  }
  if (hand.phase === "tax") return [];
  const exchanges = hand.exchanges.map(
    ({ dalmuti, peon, tribute, gift }) =>
      `  ${names[peon]} pays ${numerals(tribute!)} to ${names[dalmuti]}, who gives ${numerals(gift!)}.`,
  );
  return ["Taxes", ...exchanges];
}

function ending(record: HandRecord, hand: Hand, names: string[]): string[] {
  if (hand.phase !== "over") {
    const turn = hand.toBeat ? `to beat ${setInWords(hand.toBeat.cards)} or pass` : "to lead";
    const waiting = list.format(waitingFor(hand).map((player) => names[player]!));
    const held = hand.order.map((player) => [
      names[player]!,
      numerals(cardsOf(hand.counts[player]!)) || "out",
    ]);
    return [
      `The record stops here, waiting for ${waiting} ${hand.phase === "play" ? turn : DUE[hand.phase]}.`,
      columns(held, 2),
    ];
  }
  const points = pointsIn(record, hand);
  const rows = hand.finished.map((player, place) => [
    titleAt(place, names.length),
    names[player]!,
    change(player - place),
    points ? counted(points[player]!, "point") : "",
  ]);
  return ["The new ranks", columns(rows, 4)];
}

function change(climb: number): string {
  return climb === 0 ? "stays" : `${climb > 0 ? "up" : "down"} ${Math.abs(climb)}`;
}

function numerals(cards: readonly Card[]): string {
  return cards
    .toSorted((a, b) => a - b)
    .map((card) => (card === JESTER ? "J" : card))
    .join(" ");
}

/** Such as "three Cooks (9 9 J)". */
function setInWords(cards: readonly Card[]): string {
  const rank = Math.min(...cards);
  const name = CARD_NAMES[rank]!;
  const article = rank === 1 ? "the" : /^[AE]/.test(name) ? "an" : "a";
  const set =
    cards.length === 1
      ? `${article} ${name}`
      : `${NUMBERS[cards.length]} ${name}${name.endsWith("s") ? "es" : "s"}`;
  return `${set} (${numerals(cards)})`;
}
