import { LEVELS, type Level } from "../bots/levels.ts";
import { loadBot } from "../bots/load.ts";
import { deckOf } from "../rules/cards.ts";
import { type Deal, handSizes } from "../rules/deal.ts";
import type { Card, Player, Rank } from "../rules/numbers.ts";
import { HIGHEST_RANKS, MAX_PLAYERS, MIN_PLAYERS, type Rules, TAXES } from "../rules/options.ts";
import { startHand } from "../rules/play.ts";
import { playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";

/** One deal of the whole deck, to be played from one seat against bots of one level. */
export interface Challenge {
  deal: Deal;
  rules: Rules;
  seat: Player;
  level: Level;
}

// A code is its version, then one number in base 36. From the low end, that number's digits are the players,
// seat, level, taxes and deck, then who holds each card of the deck. Links are kept, so none of this may change.
const CODE = /^1([0-9a-z]{1,70})$/;
const SETTING = 16;
const DIGIT_OF: Record<Level, number> = { easy: 0, medium: 1, expert: 2, gentle: 3 };
/** The number is multiplied by this prime, so that a changed, swapped or lost character leaves a remainder. */
const CHECK = 1_679_609n;

/** Under 70 letters and digits, and about 50 for six players. */
export function encodeChallenge({ deal, rules, seat, level }: Challenge): string {
  const holders = deal
    .flatMap((cards, player) => cards.map((card) => ({ card, player })))
    .sort((a, b) => a.card - b.card)
    .map(({ player }) => player);
  const settings = [
    deal.length,
    seat,
    DIGIT_OF[level],
    TAXES.indexOf(rules.taxes),
    (HIGHEST_RANKS as readonly number[]).indexOf(rules.highestRank),
  ];
  return `1${(numberOf(settings, SETTING, numberOf(holders, deal.length)) * CHECK).toString(36)}`;
}

/** Null for a code that is damaged, or whose deal is none that dealing gives. */
export function decodeChallenge(code: string): Challenge | null {
  const text = CODE.exec(code.trim().toLowerCase())?.[1];
  if (!text) return null;
  let rest = numberOf(
    [...text].reverse().map((digit) => Number.parseInt(digit, 36)),
    36,
  );
  const take = (base: number | bigint): number => {
    const digit = rest % BigInt(base);
    rest /= BigInt(base);
    return Number(digit);
  };
  if (take(CHECK) !== 0) return null;
  const [players, seat] = [take(SETTING), take(SETTING)];
  const digit = take(SETTING);
  const level = LEVELS.find((level) => DIGIT_OF[level] === digit);
  const taxes = TAXES[take(SETTING)];
  const highestRank = HIGHEST_RANKS[take(SETTING)];
  if (players < MIN_PLAYERS || players > MAX_PLAYERS || seat >= players) return null;
  if (!level || !taxes || !highestRank) return null;
  const deal = Array.from({ length: players }, (): Card[] => []);
  for (const card of deckOf(highestRank)) deal[take(players)]!.push(card);
  const isDealt = handSizes(players, highestRank).every((size, player) => deal[player]!.length === size);
  return isDealt && rest === 0n ? { deal, rules: { taxes, highestRank }, seat, level } : null;
}

/** Where the expert finishes from the challenge's seat. */
export async function expertPlace({ deal, rules, seat, level }: Challenge): Promise<Rank> {
  const [expert, opponent] = await Promise.all([loadBot("expert"), loadBot(level)]);
  const bots = deal.map((_, player) => (player === seat ? expert : opponent));
  return playOut(startHand(deal, rules), bots, seededRandom(1)).indexOf(seat);
}

/** `digits` come lowest first, and `above` stands above them all. */
function numberOf(digits: readonly number[], base: number, above = 0n): bigint {
  return digits.reduceRight((number, digit) => number * BigInt(base) + BigInt(digit), above);
}
