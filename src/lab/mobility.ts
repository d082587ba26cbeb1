import { loadQuickBot } from "../bots/load.ts";
import { type Deal, dealCards } from "../rules/deal.ts";
import type { Card } from "../rules/numbers.ts";
import { rulesOf } from "../rules/options.ts";
import { startHand } from "../rules/play.ts";
import { type Bot, playOut } from "../rules/playout.ts";
import { type Random, seededRandom } from "../rules/random.ts";
import { ranksAfter } from "../rules/ranking.ts";
import { type Chain, climb, meanPlace, reign, throneShare } from "./chain.ts";
import { type Estimate, type Sums, sumOf, Tally } from "./estimates.ts";
import { type Comparison, type Scenario, scenariosFor } from "./scenarios.ts";
import type { StrategyOptions } from "./strategy.ts";
import { type Played, playedBy, type Study } from "./study.ts";

export interface MobilityOptions extends StrategyOptions {
  compare?: Comparison;
}

const MEASURES = {
  keepsThrone: (chain: Chain): number => chain[0]![0]!,
  staysPeon: (chain: Chain): number => chain.at(-1)!.at(-1)!,
  reign,
  climb,
  throneShare,
  dalmutiPlace: (chain: Chain): number => meanPlace(chain, 0),
  peonPlace: (chain: Chain): number => meanPlace(chain, chain.length - 1),
};
export type Measure = keyof typeof MEASURES;
export type Measures = Record<Measure, Estimate | null>;

export interface Mobility {
  scenario: Scenario;
  /** `[i][j]` is the chance that rank `i` at the deal finishes in place `j`, or under the throne's fall ranks there next. */
  transitions: (Estimate | null)[][];
  measures: Measures;
  /** This table's measures minus those of its control, on the same deals. The first table has none. */
  differences: Measures | null;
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
export async function mobilityStudy(options: MobilityOptions): Promise<Study<MobilityResult>> {
  const { players, bots, seed } = options;
  const scenarios = scenariosFor(options.compare, { players, bots, ...rulesOf(options) });
  const tables = await Promise.all(scenarios.map((scenario) => tableFor(scenario, seed)));
  const area = Math.max(...scenarios.map(({ players }) => players * players));
  const tally = new Tally(area * scenarios.length);

  const chainIn = (sums: Sums, table: number): Chain => {
    const size = scenarios[table]!.players;
    return Array.from({ length: size }, (_, rank) => {
      const row = [...sums.subarray(table * area + rank * size, table * area + (rank + 1) * size)];
      const deals = sumOf(row);
      return row.map((count) => count / deals);
    });
  };

  return {
    steps: options.deals,
    step() {
      const sums = tally.nextDeal();
      for (const [table, playDeal] of tables.entries()) {
        const places = playDeal();
        for (const [rank, place] of places.entries()) sums[table * area + rank * places.length + place]!++;
      }
    },
    result: () => ({
      options,
      ...playedBy(scenarios.flatMap(({ bots, loner }) => [bots, loner])),
      deals: tally.deals,
      tables: measure(scenarios, tally, chainIn),
    }),
  };
}

function measure(
  scenarios: Scenario[],
  tally: Tally,
  chainIn: (sums: Sums, table: number) => Chain,
): Mobility[] {
  const estimator = tally.estimator();
  const known = new Map<Sums, Chain[]>();
  const estimate = (statistic: (chains: Chain[]) => number): Estimate | null =>
    estimator((sums) => {
      if (!known.has(sums))
        known.set(
          sums,
          scenarios.map((_, table) => chainIn(sums, table)),
        );
      return statistic(known.get(sums)!);
    });
  const each = (statistic: (of: (chain: Chain) => number, chains: Chain[]) => number): Measures =>
    Object.fromEntries(
      Object.entries(MEASURES).map(([name, of]) => [name, estimate((chains) => statistic(of, chains))]),
    ) as Measures;

  return scenarios.map((scenario, table) => {
    const ranks = [...Array(scenario.players).keys()];
    // A cheat is compared with the honest table just before it, and all others with the first.
    const control = scenario.cheating ? table - 1 : 0;
    const transitions = ranks.map((rank) =>
      ranks.map((place) => {
        const chance = estimate((chains) => chains[table]![rank]![place]!);
        // What never happened in n deals may still have a chance of up to 3 in n.
        return chance && { ...chance, margin: Math.max(chance.margin, Math.min(1, 3 / tally.deals)) };
      }),
    );
    return {
      scenario,
      transitions,
      measures: {
        ...each((of, chains) => of(chains[table]!)),
        keepsThrone: transitions[0]![0]!,
        staysPeon: transitions.at(-1)!.at(-1)!,
      },
      differences: table === 0 ? null : each((of, chains) => of(chains[table]!) - of(chains[control]!)),
      birthGap:
        scenario.loner &&
        estimate((chains) => MEASURES.peonPlace(chains[table]!) - MEASURES.dalmutiPlace(chains[0]!)),
    };
  });
}

/** Returns a function that plays the next deal, and gives the rank that each rank came to. */
async function tableFor(scenario: Scenario, seed: number): Promise<() => number[]> {
  const field = new Array<Bot>(scenario.players).fill(await loadQuickBot(scenario.bots));
  const loner = scenario.loner && (await loadQuickBot(scenario.loner));
  const shuffling = seededRandom(seed);
  const random = seededRandom(~seed);
  return () => {
    const deal = dealCards(scenario.players, shuffling, scenario.highestRank);
    if (scenario.cheating) stealTheOne(deal, random);
    if (loner)
      return field.map((_, rank) => play(deal, field.with(rank, loner), scenario, random).indexOf(rank));
    const finished = play(deal, field, scenario, random);
    return field.map((_, rank) => finished.indexOf(rank));
  };
}

/** The Greater Peon gets the 1 in place of a card at random, which goes to whoever the 1 was meant for. */
function stealTheOne(deal: Card[][], random: Random): void {
  const dealer = deal.at(-1)!;
  const victim = deal.find((cards) => cards[0] === 1)!;
  const given = Math.floor(random() * dealer.length);
  [victim[0], dealer[given]] = [dealer[given]!, 1];
}

function play(deal: Deal, bots: Bot[], scenario: Scenario, random: Random): number[] {
  const hand = startHand(deal, scenario, random);
  playOut(hand, bots, random);
  return ranksAfter(hand);
}
