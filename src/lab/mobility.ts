import { dealCards } from "../rules/deal.ts";
import { rulesOf } from "../rules/options.ts";
import { startHand } from "../rules/play.ts";
import { type Bot, playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";
import { ranksAfter } from "../rules/ranking.ts";
import { type Chain, climb, meanPlace, reign, throneShare } from "./chain.ts";
import { CHEATS } from "./cheats.ts";
import { type Estimate, type Sums, sumOf, Tally } from "./estimates.ts";
import { type Comparison, type Scenario, scenariosFor } from "./scenarios.ts";
import type { StrategyOptions } from "./strategy.ts";
import { type LoadBot, loadLevel, type Played, playedBy, type Study } from "./study.ts";

export interface MobilityOptions extends StrategyOptions {
  compare?: Comparison;
}

/** What some deals showed of one table. */
interface Seen {
  chain: Chain;
  /** Plays and passes, in the mean hand. */
  turns: number;
}

const MEASURES = {
  keepsThrone: ({ chain }) => chain[0]![0]!,
  staysPeon: ({ chain }) => chain.at(-1)!.at(-1)!,
  peonWins: ({ chain }) => chain.at(-1)![0]!,
  reign: ({ chain }) => reign(chain),
  climb: ({ chain }) => climb(chain),
  throneShare: ({ chain }) => throneShare(chain),
  dalmutiPlace: ({ chain }) => meanPlace(chain, 0),
  peonPlace: ({ chain }) => meanPlace(chain, chain.length - 1),
  turns: ({ turns }) => turns,
} satisfies Record<string, (seen: Seen) => number>;
export type Measure = keyof typeof MEASURES;
export type Measures = Record<Measure, Estimate | null>;

/** A bot that ignores a rule may still be moved by it now and then, as when it happens to hand a tax back. */
const ACCIDENTS = 0.02;

export interface Mobility {
  scenario: Scenario;
  /** `[i][j]` is the chance that rank `i` at the deal has rank `j` next. */
  transitions: (Estimate | null)[][];
  measures: Measures;
  /** This table's measures minus those of the first, on the same deals. The first has none. */
  differences: Measures | null;
  /** All or nearly all deals ended as at the first table, so these bots can't tell the two apart. */
  alike: boolean;
  /** A loner's mean place as Greater Peon, minus that of an ordinary Greater Dalmuti. */
  birthGap?: Estimate | null;
}

export interface MobilityResult extends Played {
  options: MobilityOptions;
  deals: number;
  tables: Mobility[];
}

/**
 * Bots remember nothing, so a player's next rank depends on their present rank alone. The study therefore
 * measures that step on independent deals and works out reigns and climbs from it. Following one table
 * instead would give related hands, and reigns cut short by the end of the run.
 */
export async function mobilityStudy(
  options: MobilityOptions,
  load = loadLevel,
): Promise<Study<MobilityResult>> {
  const { players, bots, seed } = options;
  const scenarios = scenariosFor(options.compare, { players, bots, ...rulesOf(options) });
  const tables = await Promise.all(scenarios.map((scenario) => tableFor(scenario, seed, load)));
  // A table's sums are its turns, and then how often each rank came to each rank.
  const room = 1 + Math.max(...scenarios.map(({ players }) => players * players));
  const tally = new Tally(room * scenarios.length);
  const endedOtherwise = scenarios.map(() => 0);

  const seenIn = (sums: Sums): Seen[] =>
    scenarios.map(({ players }, table) => {
      const [turns, ...counts] = sums.subarray(table * room, (table + 1) * room);
      const rows = Array.from({ length: players }, (_, rank) =>
        counts.slice(rank * players, (rank + 1) * players),
      );
      const deals = sumOf(rows[0]!);
      return { chain: rows.map((row) => row.map((count) => count / deals)), turns: turns! / deals };
    });

  return {
    steps: options.deals,
    step() {
      const sums = tally.nextDeal();
      const played = tables.map((playDeal) => playDeal());
      for (const [table, { next, turns }] of played.entries()) {
        sums[table * room]! += turns;
        for (const [rank, to] of next.entries()) sums[table * room + 1 + rank * next.length + to]!++;
        if (String(next) !== String(played[0]!.next)) endedOtherwise[table]!++;
      }
    },
    result: () => ({
      options,
      ...playedBy(scenarios.flatMap(({ bots, loner }) => [bots, loner])),
      deals: tally.deals,
      tables: measure(scenarios, tally, seenIn).map((mobility, table) => ({
        ...mobility,
        alike: table > 0 && endedOtherwise[table]! <= ACCIDENTS * tally.deals,
      })),
    }),
  };
}

function measure(
  scenarios: Scenario[],
  tally: Tally,
  seenIn: (sums: Sums) => Seen[],
): Omit<Mobility, "alike">[] {
  const estimator = tally.estimator();
  const known = new Map<Sums, Seen[]>();
  const estimate = (statistic: (seen: Seen[]) => number): Estimate | null =>
    estimator((sums) => {
      if (!known.has(sums)) known.set(sums, seenIn(sums));
      return statistic(known.get(sums)!);
    });
  const each = (statistic: (of: (table: Seen) => number, seen: Seen[]) => number): Measures =>
    Object.fromEntries(
      Object.entries(MEASURES).map(([name, of]) => [name, estimate((seen) => statistic(of, seen))]),
    ) as Measures;

  return scenarios.map((scenario, table) => {
    const ranks = [...Array(scenario.players).keys()];
    const transitions = ranks.map((rank) =>
      ranks.map((place) => {
        const chance = estimate((seen) => seen[table]!.chain[rank]![place]!);
        // What never happened in n deals may still have a chance of up to 3 in n.
        return chance && { ...chance, margin: Math.max(chance.margin, Math.min(1, 3 / tally.deals)) };
      }),
    );
    return {
      scenario,
      transitions,
      measures: {
        ...each((of, seen) => of(seen[table]!)),
        keepsThrone: transitions[0]![0]!,
        staysPeon: transitions.at(-1)!.at(-1)!,
        peonWins: transitions.at(-1)![0]!,
      },
      differences: table === 0 ? null : each((of, seen) => of(seen[table]!) - of(seen[0]!)),
      birthGap:
        scenario.loner &&
        estimate((seen) => MEASURES.peonPlace(seen[table]!) - MEASURES.dalmutiPlace(seen[0]!)),
    };
  });
}

/** `next` is the rank that each rank came to. */
interface PlayedDeal {
  next: number[];
  turns: number;
}

/** Returns a function that plays the next deal. A loner plays it once from each rank. */
async function tableFor(scenario: Scenario, seed: number, load: LoadBot): Promise<() => PlayedDeal> {
  const field = new Array<Bot>(scenario.players).fill(await load(scenario.bots));
  const loner = scenario.loner && (await load(scenario.loner));
  const shuffling = seededRandom(seed);
  const random = seededRandom(~seed);
  return () => {
    const deal = dealCards(scenario.players, shuffling, scenario.highestRank);
    if (scenario.cheating) CHEATS[scenario.cheating](deal, random);
    const play = (bots: Bot[]): PlayedDeal => {
      const hand = startHand(deal, scenario, random);
      playOut(hand, bots, random);
      const ranks = ranksAfter(hand);
      const turns = hand.history.length - Number(hand.history[0]!.type === "revolution");
      return { next: bots.map((_, rank) => ranks.indexOf(rank)), turns };
    };
    if (!loner) return play(field);
    const hands = field.map((_, rank) => play(field.with(rank, loner)));
    return {
      next: hands.map(({ next }, rank) => next[rank]!),
      turns: sumOf(hands.map(({ turns }) => turns)) / hands.length,
    };
  };
}
