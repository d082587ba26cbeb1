import { dealCards } from "../rules/deal.ts";
import type { Move } from "../rules/moves.ts";
import type { Rules } from "../rules/options.ts";
import { startHand } from "../rules/play.ts";
import { type Bot, playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";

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

export function playHeat(bot: Bot, field: Bot, match: Match, heat: number, deals: number): Places {
  const { players, highestRank } = match;
  const seed = Math.floor(seededRandom(match.seed)() * 2 ** 32) + heat;
  const shuffling = seededRandom(seed);
  const choosing = seededRandom(~seed);
  const others = new Array<Bot>(players).fill(field);
  const places = { deals, sum: 0, squares: 0 };
  for (let played = 0; played < deals; played++) {
    const deal = dealCards(players, shuffling, highestRank);
    let total = 0;
    for (let seat = 0; seat < players; seat++) {
      total += playOut(startHand(deal, match), others.with(seat, bot), choosing).indexOf(seat) + 1;
    }
    places.sum += total / players;
    places.squares += (total / players) ** 2;
  }
  return places;
}

/** A single deal has no spread to judge by, so its margin is the whole range. */
export function standing(heats: readonly Places[], players: number): { meanPlace: number; margin95: number } {
  const total = (name: keyof Places): number => heats.reduce((sum, heat) => sum + heat[name], 0);
  const deals = total("deals");
  const meanPlace = total("sum") / deals;
  const variance = Math.max(0, total("squares") - deals * meanPlace ** 2) / (deals - 1);
  return { meanPlace, margin95: deals > 1 ? 1.96 * Math.sqrt(variance / deals) : players - 1 };
}

/** Holds an outsider's bot to the rules. Its fault is thrown together with the position. */
export function refereed(bot: Bot, name: string): Bot {
  return (view, random) => {
    const fault = (what: string): Error =>
      new Error(`${name} ${what} in this position:\n${JSON.stringify(view)}`);
    let answer: Move | undefined;
    try {
      answer = bot(structuredClone(view), random);
    } catch (error) {
      throw fault(`threw "${error instanceof Error ? error.message : String(error)}"`);
    }
    if (answer instanceof Promise) {
      answer.catch(() => {});
      throw fault("returned a promise, but a bot must be synchronous,");
    }
    const legal = view.legalMoves.find((move) => isMeantBy(move, answer));
    if (!legal) throw fault(`made the illegal move ${JSON.stringify(answer)}`);
    return legal;
  };
}

/** Unlike `isSameMove`, it takes whatever an outsider returns, with cards in any order. */
function isMeantBy(move: Move, answer: Move | undefined): boolean {
  if (answer?.type !== move.type || answer.player !== move.player) return false;
  if (!("cards" in move)) return true;
  const cards = "cards" in answer && Array.isArray(answer.cards) ? answer.cards : [];
  return String(cards.toSorted((a, b) => a - b)) === String(move.cards);
}
