import { csvFormat } from "d3-dsv";
import { rulesOf } from "../rules/options.ts";
import { SEATINGS } from "../rules/seating.ts";
import type { Estimate } from "./estimates.ts";
import type { Measure, MobilityResult } from "./mobility.ts";
import type { OurTable } from "./our-table/beside-bots.ts";
import type { Share } from "./our-table/share.ts";
import { measuresFor, tableName } from "./readings/mobility.ts";
import { ENGLISH } from "./readings/voice.ts";
import type { SeatingResult } from "./seating.ts";
import type { StrategyResult } from "./strategy.ts";
import { playedBy } from "./study.ts";

// One estimate to a row, with the settings that reproduce it. Ranks and places count from 1.

const csv = (rows: object[]): string => `${csvFormat(rows)}\n`;
const rounded = (value: number | undefined): number | undefined => value && Number(value.toPrecision(6));
const cells = (estimate: Estimate | null | undefined): object => ({
  value: rounded(estimate?.value),
  margin95: rounded(estimate?.margin),
});

export function mobilityCsv(result: MobilityResult): string {
  const { deals, options } = result;
  return csv(
    result.tables.flatMap(({ scenario, transitions, measures, differences, birthGap }) => {
      const { players, bots } = scenario;
      const table = tableName(result, scenario, ENGLISH);
      const row = (measure: string, estimate: Estimate | null, rank?: number, place?: number): object => ({
        ...{ table, measure, rank, place, ...cells(estimate) },
        ...{
          players,
          bots,
          ...rulesOf(scenario),
          deals,
          seed: options.seed,
          ...playedBy([bots, scenario.loner]),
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
  const { players, bots, seed } = options;
  return csv(
    habits.flatMap(({ habit, keptAnywayByRank, ...measures }) => {
      const row = (measure: string, estimate: Estimate | null, rank?: number): object => ({
        ...{ habit, measure, rank, ...cells(estimate) },
        ...{ players, bots, ...rulesOf(options), deals, seed, ...playedBy([bots]) },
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
