import { type Deal, dealCards } from "../rules/deal.ts";
import { drawLots } from "../rules/lots.ts";
import type { Rules } from "../rules/options.ts";
import { startHand } from "../rules/play.ts";
import { type Bot, playOut } from "../rules/playout.ts";
import { type Random, seededRandom } from "../rules/random.ts";
import { type Entrant, playOutAsking } from "./entrants.ts";
import { sumOf } from "./estimates.ts";

export interface Match extends Rules {
  players: number;
  seed: number;
}

/** Sums over deals of the bot's mean place on each, from 1. */
export interface Places {
  deals: number;
  sum: number;
  squares: number;
}

/** Deals come in heats with their own seeds, so the result does not depend on who plays which. */
export const DEALS_A_HEAT = 50;

/** The seed of one part of a match, such as a heat. Matches with neighbouring seeds share none. */
export function seedOfPart({ seed }: Match, part: number): number {
  return Math.floor(seededRandom(seed)() * 0x1_0000_0000) + part;
}

function startHeat(match: Match, heat: number, deals: number): { dealt: Deal[]; choosing: Random } {
  const seed = seedOfPart(match, heat);
  const shuffling = seededRandom(seed);
  return {
    dealt: Array.from({ length: deals }, () => dealCards(match.players, shuffling, match.highestRank)),
    choosing: seededRandom(~seed),
  };
}

export function playHeat(bot: Bot, field: Bot, match: Match, heat: number, deals: number): Places {
  const { dealt, choosing } = startHeat(match, heat, deals);
  const others = new Array<Bot>(match.players).fill(field);
  const placesOn = (deal: Deal): number[] => {
    const lots = drawLots(deal, match, choosing);
    return others.map(
      (_, seat) => playOut(startHand(deal, match, lots), others.with(seat, bot), choosing).indexOf(seat) + 1,
    );
  };
  return placesOver(dealt.map(placesOn).map(sumOf), match.players);
}

/** The same deals as `playHeat`, for bots that have to be waited for. */
export async function playHeatAsking(
  bot: Entrant,
  field: Entrant,
  match: Match,
  heat: number,
  deals: number,
): Promise<Places> {
  const { dealt, choosing } = startHeat(match, heat, deals);
  const others = new Array<Entrant>(match.players).fill(field);
  const totals = dealt.map(() => 0);
  for (const [index, deal] of dealt.entries()) {
    const lots = drawLots(deal, match, choosing);
    for (const seat of others.keys()) {
      const finished = await playOutAsking(startHand(deal, match, lots), others.with(seat, bot), choosing);
      totals[index]! += finished.indexOf(seat) + 1;
    }
  }
  return placesOver(totals, match.players);
}

/** Each total is the sum of a bot's places, from 1, in every seat of one deal. */
export function placesOver(totals: readonly number[], players: number): Places {
  const means = totals.map((total) => total / players);
  return { deals: means.length, sum: sumOf(means), squares: sumOf(means.map((mean) => mean * mean)) };
}

/** A single deal has no spread to judge by, so its margin is the whole range. */
export function standing(heats: readonly Places[], players: number): { meanPlace: number; margin95: number } {
  const total = (name: keyof Places): number => sumOf(heats.map((heat) => heat[name]));
  const deals = total("deals");
  const meanPlace = total("sum") / deals;
  const variance = Math.max(0, total("squares") - deals * (meanPlace * meanPlace)) / (deals - 1);
  return { meanPlace, margin95: deals > 1 ? 1.96 * Math.sqrt(variance / deals) : players - 1 };
}
