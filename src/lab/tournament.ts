import { type Deal, dealCards } from "../rules/deal.ts";
import { drawLots, type Lots } from "../rules/lots.ts";
import type { Move } from "../rules/moves.ts";
import { startHand } from "../rules/play.ts";
import { seededRandom, shuffle } from "../rules/random.ts";
import { type Match, seedOfPart } from "./arena.ts";
import {
  covered,
  type Entrant,
  FAULTS_TO_FORFEIT,
  type Fault,
  type Outsider,
  playOutAsking,
} from "./entrants.ts";
import { sumOf } from "./estimates.ts";

export interface Fixture {
  /** Which of the tournament's deals this is. */
  number: number;
  deal: Deal;
  lots: Lots | undefined;
  /** The index of the bot in each seat. */
  seated: number[];
}

export interface Standing {
  /** Its index among the entrants. */
  entrant: number;
  meanPlace: number;
  margin95: number;
  faults: number;
  forfeited: boolean;
}

/**
 * A deal is played once for each bot, and each bot has each of its seats exactly once. Who sits with whom is
 * drawn for each deal. The hands come shuffled, so that the last one says nothing of the next.
 */
export function* schedule(bots: number, match: Match, deals: number): Generator<Fixture> {
  for (const hand of shuffle([...Array(deals * bots).keys()], seededRandom(~match.seed))) {
    const number = Math.floor(hand / bots);
    const random = seededRandom(seedOfPart(match, number));
    const deal = dealCards(match.players, random, match.highestRank);
    const circle = shuffle([...Array(bots).keys()], random);
    const offsets = shuffle([...deal.keys()], random);
    const lots = drawLots(deal, match, random) ?? undefined;
    yield { number, deal, lots, seated: offsets.map((offset) => circle[(offset + hand) % bots]!) };
  }
}

export class Tournament {
  readonly #entrants: Entrant[];
  readonly #match: Match;
  readonly #faults: number[];
  /** By bot and deal, the sum of its places. */
  readonly #totals: number[][];
  /** By bot and deal, how many seats it has played. */
  readonly #seats: Uint8Array[];

  /** `onFault` also hears how many faults that bot has by now. */
  constructor(
    entrants: readonly Entrant[],
    match: Match & { deals: number },
    onFault: (entrant: number, fault: Fault, count: number) => void,
  ) {
    this.#match = match;
    this.#faults = entrants.map(() => 0);
    this.#totals = entrants.map(() => new Array<number>(match.deals).fill(0));
    this.#seats = entrants.map(() => new Uint8Array(match.deals));
    const excused = (outsider: Outsider, index: number): Outsider =>
      covered(outsider, (fault, count) => {
        this.#faults[index] = count;
        onFault(index, fault, count);
      });
    this.#entrants = entrants.map((entrant, index) => ("ask" in entrant ? excused(entrant, index) : entrant));
  }

  /** Plays every hand, and yields each as it ends. */
  async *play(): AsyncGenerator<Fixture & { moves: Move[] }> {
    const match = this.#match;
    const choosing = seededRandom(match.seed);
    for (const fixture of schedule(this.#entrants.length, match, this.#totals[0]!.length)) {
      const { number, deal, lots, seated } = fixture;
      const moves: Move[] = [];
      const entrants = seated.map((index) => this.#entrants[index]!);
      const finished = await playOutAsking(startHand(deal, match, lots), entrants, choosing, moves);
      for (const [place, seat] of finished.entries()) {
        const index = seated[seat]!;
        this.#totals[index]![number]! += this.#hasForfeited(index) ? match.players : place + 1;
        this.#seats[index]![number]!++;
      }
      yield { ...fixture, moves };
    }
  }

  /** Over the hands played so far: the best first. */
  standings(): Standing[] {
    const { players } = this.#match;
    return this.#totals
      .map((totals, entrant) => ({
        entrant,
        ...standingOver(totals, this.#seats[entrant]!, players),
        faults: this.#faults[entrant]!,
        forfeited: this.#hasForfeited(entrant),
      }))
      .sort((a, b) => a.meanPlace - b.meanPlace || a.faults - b.faults);
  }

  /** It then counts as last in each of its seats. */
  #hasForfeited(entrant: number): boolean {
    return this.#faults[entrant]! >= FAULTS_TO_FORFEIT;
  }
}

/** Until the end, a deal counts by the seats played in it. With under two deals the margin is the whole range. */
function standingOver(
  totals: number[],
  seats: Uint8Array,
  players: number,
): Pick<Standing, "meanPlace" | "margin95"> {
  const deals = seats.filter((count) => count > 0).length;
  const played = sumOf([...seats]);
  const meanPlace = deals > 0 ? sumOf(totals) / played : (players + 1) / 2;
  const gaps = totals.map((total, deal) => total - meanPlace * seats[deal]!);
  const squares = sumOf(gaps.map((gap) => gap * gap));
  return {
    meanPlace,
    margin95: deals > 1 ? (1.96 * Math.sqrt((squares * deals) / (deals - 1))) / played : players - 1,
  };
}
