import { LEVELS, type Level } from "../bots/levels.ts";
import { deckOf } from "../rules/cards.ts";
import { type Deal, handSizes } from "../rules/deal.ts";
import { faultInLots, type Lots } from "../rules/lots.ts";
import type { Card, Player } from "../rules/numbers.ts";
import {
  choiceOf,
  MAX_PLAYERS,
  MIN_PLAYERS,
  RULES,
  type RuleName,
  type Rules,
  rulesOf,
} from "../rules/options.ts";
import { exchangingMerchants } from "../rules/roles.ts";
import { numberOf, readChecked, writeChecked } from "./link-number.ts";

/** One deal of the whole deck, to be played from one seat against bots of one level. */
export interface Challenge {
  deal: Deal;
  rules: Rules;
  lots?: Lots;
  seat: Player;
  level: Level;
}

// A code is its version, then one number in base 36. From the low end, that number's digits are the players,
// seat and level, each rule's choice, any lots, and then who holds each card of the deck. Links are kept, so
// none of this may change: a further rule needs a further version.
const CODE = /^(\d)([0-9a-z]{1,90})$/;
const RULES_BY_VERSION: readonly (readonly RuleName[])[] = [
  [],
  ["taxes", "highestRank"],
  ["taxes", "highestRank", "passing", "ties", "firstLead", "taxCards", "merchantExchange", "thronesFall"],
];
const SETTING = 16;
const DIGIT_OF: Record<Level, number> = { easy: 0, medium: 1, expert: 2, gentle: 3 };

/** The earliest that holds these rules, so that a deal has one code. */
function versionFor(rules: Rules): number {
  const named = Object.keys(rulesOf(rules)) as RuleName[];
  return RULES_BY_VERSION.findIndex((held) => named.every((name) => held.includes(name)));
}

/** Under 90 letters and digits, and about 50 for six players. */
export function encodeChallenge({ deal, rules, lots, seat, level }: Challenge): string {
  const version = versionFor(rules);
  const holders = deal
    .flatMap((cards, player) => cards.map((card) => ({ card, player })))
    .sort((a, b) => a.card - b.card)
    .map(({ player }) => player);
  const settings = [
    deal.length,
    seat,
    DIGIT_OF[level],
    ...RULES_BY_VERSION[version]!.map((name) => choiceOf(name, rules[name] ?? RULES[name].choices[0])),
    ...(lots?.leader === undefined ? [] : [lots.leader]),
    ...(lots?.merchants ?? []),
  ];
  return `${version}${writeChecked(numberOf(settings, SETTING, numberOf(holders, deal.length)))}`;
}

/** Null for a code that is damaged, or whose deal is none that dealing gives. */
export function decodeChallenge(code: string): Challenge | null {
  const [, version, text] = CODE.exec(code.trim().toLowerCase()) ?? [];
  const names = RULES_BY_VERSION[Number(version)];
  const number = text ? readChecked(text) : null;
  if (!names || number === null) return null;
  let rest = number;
  const take = (base: number): number => {
    const digit = rest % BigInt(base);
    rest /= BigInt(base);
    return Number(digit);
  };
  const [players, seat] = [take(SETTING), take(SETTING)];
  const digit = take(SETTING);
  const level = LEVELS.find((level) => DIGIT_OF[level] === digit);
  const choices = names.map((name) => [name, RULES[name].choices[take(SETTING)]]);
  if (players < MIN_PLAYERS || players > MAX_PLAYERS || seat >= players) return null;
  if (!level || choices.some(([, choice]) => choice === undefined)) return null;
  const rules = rulesOf(Object.fromEntries(choices));
  const leader = rules.firstLead === "lot" ? { leader: take(SETTING) } : null;
  const merchants = exchangingMerchants(players, rules).map(() => take(SETTING));
  const lots = merchants.length > 0 ? { ...leader, merchants } : leader;
  const deal = Array.from({ length: players }, (): Card[] => []);
  for (const card of deckOf(rules.highestRank)) deal[take(players)]!.push(card);
  const isDealt = handSizes(players, rules.highestRank).every(
    (size, player) => deal[player]!.length === size,
  );
  if (!isDealt || rest !== 0n || versionFor(rules) !== Number(version) || faultInLots(deal, rules, lots))
    return null;
  return { deal, rules, ...(lots && { lots }), seat, level };
}
