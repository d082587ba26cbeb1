import { dealCards } from "../rules/deal.ts";
import type { Hand } from "../rules/hand.ts";
import type { Lots } from "../rules/lots.ts";
import type { Move } from "../rules/moves.ts";
import type { Card } from "../rules/numbers.ts";
import type { Rules } from "../rules/options.ts";
import { startHand } from "../rules/play.ts";
import { type Bot, playOut } from "../rules/playout.ts";
import { type Random, seededRandom } from "../rules/random.ts";
import { ranksAfter } from "../rules/ranking.ts";
import { type Entrant, playOutAsking } from "./entrants.ts";

export interface BotTable<Player = Bot> {
  /** A bot for each person, by rank in the first hand. */
  bots: readonly Player[];
  rules: Rules;
  seed: number;
  noTaxesInFirstHand?: boolean;
  keepMoves?: boolean;
}

export interface PlayedHand {
  /** The people by rank at the deal. */
  ranking: readonly number[];
  rules: Rules;
  deal: Card[][];
  lots: Lots | undefined;
  /** Only with `keepMoves`. */
  moves: Move[] | undefined;
  /** The ranks at the deal, in the order of going out. */
  finished: readonly number[];
}

/** Plays hand after hand without end, each result ranking the next. */
export function* playTable(table: BotTable): Generator<PlayedHand, never> {
  const deals = dealTable(table);
  for (;;) {
    const { hand, bots, choosing, played } = deals.next().value;
    playOut(hand, bots, choosing, played.moves);
    yield played;
  }
}

/** The same hands, for bots that have to be waited for. */
export async function* playTableAsking(table: BotTable<Entrant>): AsyncGenerator<PlayedHand, never> {
  const deals = dealTable(table);
  for (;;) {
    const { hand, bots, choosing, played } = deals.next().value;
    await playOutAsking(hand, bots, choosing, played.moves);
    yield played;
  }
}

/** Each hand is to be played out in place, which completes `played`, before the next is asked for. */
function* dealTable<Player>(
  table: BotTable<Player>,
): Generator<{ hand: Hand; bots: Player[]; choosing: Random; played: PlayedHand }, never> {
  // The deck has a sequence to itself, so one seed gives the same deals whoever plays them.
  const shuffling = seededRandom(table.seed);
  const choosing = seededRandom(~table.seed);
  let rules: Rules = table.noTaxesInFirstHand ? { ...table.rules, taxes: "none" } : table.rules;
  let ranking = [...table.bots.keys()];
  for (;;) {
    const people = ranking;
    const deal = dealCards(people.length, shuffling, rules.highestRank);
    const moves = table.keepMoves ? [] : undefined;
    const bots = people.map((person) => table.bots[person]!);
    const hand = startHand(deal, rules, choosing);
    const played = {
      ranking: people,
      rules,
      deal,
      lots: hand.lots ?? undefined,
      moves,
      finished: hand.finished,
    };
    yield { hand, bots, choosing, played };
    ranking = ranksAfter(hand).map((rank) => people[rank]!);
    rules = table.rules;
  }
}
