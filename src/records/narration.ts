import { cardsOf, JESTER } from "../rules/cards.ts";
import { type Hand, waitingFor } from "../rules/hand.ts";
import { type HouseRuleName, STANDARD_GAME } from "../rules/house-rules.ts";
import { idleRules } from "../rules/idle.ts";
import type { LogLine } from "../rules/log.ts";
import type { Move } from "../rules/moves.ts";
import type { Card, Rank } from "../rules/numbers.ts";
import type { RuleName } from "../rules/options.ts";
import { fallenIn, ranksAfter } from "../rules/ranking.ts";
import { climbOf, isGreaterRevolution } from "../rules/revolution.ts";
import { roleAt } from "../rules/roles.ts";
import { pointsByPlayer } from "../rules/scoring.ts";
import { tradedCards } from "../rules/taxes.ts";
import { columns, printableName } from "../text/terminal.ts";
import { type Key, textIn } from "../text/text.ts";
import { wordsIn } from "../text/words.ts";
import english from "./narration.json" with { type: "json" };
import type { HandRecord } from "./record.ts";
import type { Replay } from "./replay.ts";
import { endOf } from "./steps.ts";

const t = textIn(english);
const { cardName, numberName, roleName } = wordsIn();
const list = new Intl.ListFormat("en-GB");

/** A well-formed record's story, as far as its moves are legal. */
export function narrate(replayed: Extract<Replay, { record: HandRecord }>): string {
  const { record } = replayed;
  const names = namesIn(record);
  const rules = houseRulesIn({ ...record.rules, ...record.house });
  const dealt = record.deal.map((cards, rank) => [
    titleAt(rank, names.length),
    names[rank]!,
    numerals(cards),
  ]);
  const idle = idleRules(record.rules ?? {}, { players: names.length }).map(({ rule, message }) =>
    t("idle", { rule: houseRulesIn({ [rule]: record.rules![rule as RuleName] }), message }),
  );
  const story = [...(rules ? [t("houseRules", { rules })] : []), ...idle, t("deal"), columns(dealt, 3)];
  const moves = replayed.ok ? record.moves : record.moves.slice(0, replayed.move);
  const { hand, log } = endOf({ ...record, moves });
  if (moves[0]?.type === "decline") story.push(t("decline", { name: names[moves[0].player] }));
  story.push(...told(log, hand, names));
  if (replayed.ok) story.push(...(hand.phase === "over" ? newRanks(record, hand, names) : stop(hand, names)));
  return `${story.join("\n")}\n`;
}

function* told(log: LogLine[], hand: Hand, names: string[]): Generator<string> {
  const { exchanges, finished, trade, rules } = hand;
  let passers: string[] = [];
  let round = 0;
  let leading = true;
  for (const [index, line] of log.entries()) {
    const name = "player" in line ? names[line.player]! : "";
    const next = log[index + 1]?.type;
    switch (line.type) {
      case "revolution":
        yield t(isGreaterRevolution(line.player, names.length) ? "greaterRevolution" : "revolution", {
          name,
        });
        break;
      case "taxes-paid":
        yield t("taxes");
        for (const { dalmuti, peon, tribute, gift } of exchanges) {
          const cards = { tribute: numerals(tribute!), gift: numerals(gift!) };
          yield `  ${t("exchange", { dalmuti: names[dalmuti], peon: names[peon], ...cards })}`;
        }
        if (trade) yield `  ${tradeInWords(hand, names)}`;
        break;
      case "play": {
        if (round === 0 && rules.firstLead === "lot") yield t("lot", { name });
        if (leading) yield t("round", { round: ++round });
        const out =
          next === "went-out" ? t("goesOut", { place: ordinal(finished.indexOf(line.player)) }) : "";
        yield `  ${t(leading ? "leads" : "plays", { name, set: setInWords(line.cards), out })}`;
        leading = false;
        break;
      }
      case "pass":
        passers.push(name);
        if (next === "pass") break;
        yield `  ${t("passes", { names: list.format(passers), count: passers.length })}`;
        passers = [];
        break;
      case "won-round":
        yield `  ${t("wonRound", { name })}`;
        leading = true;
        break;
      case "went-out":
        break;
      default:
        line satisfies never;
    }
  }
}

function tradeInWords(hand: Hand, names: string[]): string {
  const merchant = names[hand.trade!.merchant];
  const [gave, received] = tradedCards(hand);
  if (!gave || !received) return t("noTrade", { merchant });
  return t("trade", {
    merchant,
    partner: names[gave.to],
    gave: numerals([gave.card]),
    received: numerals([received.card]),
  });
}

function stop(hand: Hand, names: string[]): string[] {
  const { phase, toBeat, order, counts } = hand;
  const opening = phase === "revolution" ? phase : hand.trade?.chosen === false ? "exchange" : "tax";
  const due = phase !== "play" ? opening : toBeat ? "play" : "lead";
  const waiting = list.format(waitingFor(hand).map((player) => names[player]!));
  const held = order.map((player) => [names[player]!, numerals(cardsOf(counts[player]!)) || t("out")]);
  return [t(`stops.${due}`, { names: waiting, set: toBeat && setInWords(toBeat.cards) }), columns(held, 2)];
}

function newRanks(record: HandRecord, hand: Hand, names: string[]): string[] {
  const points = pointsIn(record, hand);
  const ranks = ranksAfter(hand);
  const fallen = fallenIn(hand);
  const rows = ranks.map((player, place) => {
    const climb = climbOf(player, ranks);
    return [
      titleAt(place, names.length),
      names[player]!,
      t(`climb.${climb === 0 ? "stays" : climb > 0 ? "up" : "down"}`, { places: Math.abs(climb) }),
      points ? t("points", { count: points[player] }) : "",
    ];
  });
  return [
    ...(fallen === undefined ? [] : [t("falls", { name: names[fallen] })]),
    t("newRanks"),
    columns(rows, 4),
  ];
}

/** Such as "Brady plays 5 5". */
export function moveInWords(record: HandRecord, move: Move): string {
  const cards = ("cards" in move && numerals(move.cards.slice(0, 20))) || t("nothing");
  const names = namesIn(record);
  const name = names[move.player];
  if (move.type !== "exchange") return t(`move.${move.type}`, { name, cards });
  return move.partner === null
    ? t("move.noExchange", { name })
    : t("move.exchange", { name, partner: names[move.partner] });
}

/** Each player's points for a finished hand, or undefined where the table keeps no score. */
export function pointsIn({ house }: HandRecord, { order, finished, phase }: Hand): number[] | undefined {
  const scoring = house?.scoring ?? "none";
  return phase === "over" && scoring !== "none" ? pointsByPlayer(scoring, order, finished) : undefined;
}

/** The rules that differ from the standard game, such as "no taxes; chores". */
export function houseRulesIn(rules: Partial<Record<HouseRuleName, unknown>>): string {
  return (Object.keys(english.rule) as HouseRuleName[])
    .filter((name) => rules[name] !== undefined && rules[name] !== STANDARD_GAME[name])
    .map((name) => t(`rule.${name}.${rules[name]}` as Key<typeof english>))
    .join("; ");
}

export function titleAt(rank: Rank, players: number): string {
  return roleName(roleAt(rank, players));
}

/** "1st" for place 0. */
export function ordinal(place: Rank): string {
  return t("place", { count: place + 1, ordinal: true });
}

export function numerals(cards: readonly Card[]): string {
  return cards
    .toSorted((a, b) => a - b)
    .map((card) => (card === JESTER ? "J" : card))
    .join(" ");
}

/** Such as "three Cooks (9 9 J)". */
function setInWords(cards: readonly Card[]): string {
  const name = cardName(cards[0]!, cards.length);
  const article = t(`article.${cards[0] === 1 ? "the" : /^[AE]/.test(name) ? "an" : "a"}`);
  return `${cards.length === 1 ? article : numberName(cards.length)} ${name} (${numerals(cards)})`;
}

/** Safe to print, and no two alike. */
function namesIn({ players }: HandRecord): string[] {
  const names = players.map(printableName);
  return names.map((name, player) => {
    if (name === "") return t("unnamed", { player });
    return names.indexOf(name) === names.lastIndexOf(name) ? name : t("namesake", { name, player });
  });
}
