import { csvFormat } from "d3-dsv";
import { RULE_NAMES, RULES } from "../rules/options.ts";
import { SEATINGS } from "../rules/seating.ts";
import type { Estimate } from "./estimates.ts";
import type { Measure, MobilityResult } from "./mobility.ts";
import type { OurTable } from "./our-table/beside-bots.ts";
import type { Share } from "./our-table/share.ts";
import { measuresFor, tableName } from "./readings/mobility.ts";
import { ENGLISH } from "./readings/voice.ts";
import type { SeatingResult } from "./seating.ts";
import type { StrategyOptions, StrategyResult } from "./strategy.ts";
import { playedBy } from "./study.ts";

// One estimate to a row, with the settings that reproduce it. Ranks and places count from 1.

const csv = (rows: object[]): string => `${csvFormat(rows)}\n`;
const rounded = (value: number | undefined): number | undefined => value && Number(value.toPrecision(6));
const cells = (estimate: Estimate | null | undefined): object => ({
  value: rounded(estimate?.value),
  margin95: rounded(estimate?.margin),
});

/** The same columns whatever the rules, so that the files of several runs can be joined. */
function settingsOf(options: StrategyOptions): object {
  const { players, bots, taxes, highestRank, deals, seed } = options;
  const rules = RULE_NAMES.map((name) => [name, options[name] ?? RULES[name].choices[0]]);
  return { players, bots, taxes, highestRank, deals, seed, ...Object.fromEntries(rules) };
}

export function mobilityCsv(result: MobilityResult): string {
  const { deals, options } = result;
  return csv(
    result.tables.flatMap(({ scenario, transitions, measures, differences, birthGap }) => {
      const table = tableName(result, scenario, ENGLISH);
      const row = (measure: string, estimate: Estimate | null, rank?: number, place?: number): object => ({
        ...{ table, measure, rank, place, ...cells(estimate) },
        ...{
          ...settingsOf({ ...scenario, deals, seed: options.seed }),
          ...playedBy([scenario.bots, scenario.loner]),
        },
      });
      const names: Measure[] = measuresFor(result);
      return [
        ...names.map((name) => row(name, measures[name])),
        ...(differences ? names.map((name) => row(`${name}Difference`, differences[name])) : []),
        ...(birthGap ? [row("birthGap", birthGap)] : []),
        ...transitions.flatMap((chances, i) =>
          chances.map((chance, j) => row("transition", chance, i + 1, j + 1)),
        ),
      ];
    }),
  );
}

export function strategyCsv({ habits, deals, options }: StrategyResult): string {
  return csv(
    habits.flatMap(({ habit, keptAnywayByRank, ...measures }) => {
      const row = (measure: string, estimate: Estimate | null, rank?: number): object => ({
        ...{ habit, measure, rank, ...cells(estimate) },
        ...{ ...settingsOf({ ...options, deals }), ...playedBy([options.bots]) },
      });
      return [
        ...Object.entries(measures).map(([measure, estimate]) => row(measure, estimate)),
        ...keptAnywayByRank.map((share, rank) => row("keptAnyway", share, rank + 1)),
      ];
    }),
  );
}

export function ourTableCsv({ hands, keepsThrone, luck, bots }: OurTable): string {
  const row = (table: string, hands: number | undefined, { value, low, high }: Partial<Share>): object => ({
    ...{ table, hands, keepsThrone: rounded(value), low95: rounded(low), high95: rounded(high) },
  });
  return csv([
    row("ours", hands, keepsThrone),
    row("luck", undefined, { value: luck }),
    ...bots.map(({ level, deals, keepsThrone }) => ({
      ...row(level, deals, keepsThrone),
      ...playedBy([level]),
    })),
  ]);
}

export function seatingCsv(sizes: SeatingResult): string {
  return csv(
    sizes.flatMap(({ players, ...bySeating }) =>
      SEATINGS.flatMap((seating) => {
        const { mean, max, orders } = bySeating[seating];
        return orders.map((count, movers) => ({
          players,
          seating,
          movers,
          orders: count,
          mean: rounded(mean),
          max,
        }));
      }),
    ),
  );
}
