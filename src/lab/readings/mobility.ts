import { idleRules } from "../../rules/idle.ts";
import { isStandard, RULE_NAMES, type RuleName } from "../../rules/options.ts";
import { type Estimate, verdictOn } from "../estimates.ts";
import type { Measure, Mobility, MobilityResult } from "../mobility.ts";
import type { Scenario } from "../scenarios.ts";
import { decimal, figure, gap, percent, type ReadingKey, type Unit, type Voice } from "./voice.ts";

export const UNITS: Record<Measure, Unit> = {
  keepsThrone: "share",
  staysPeon: "share",
  peonWins: "share",
  reign: "hands",
  climb: "hands",
  dalmutiPlace: "places",
  peonPlace: "places",
  throneShare: "share",
  turns: "turns",
};

/** Equal players share the throne equally, so only a loner's share is news. */
export function measuresFor({ options }: MobilityResult): Measure[] {
  return (Object.keys(UNITS) as Measure[]).filter(
    (name) => name !== "throneShare" || options.compare === "skill",
  );
}

/** A short name that tells this table from the others in its comparison. */
export function tableName({ options, tables }: MobilityResult, scenario: Scenario, voice: Voice): string {
  const { say, levelName } = voice;
  switch (options.compare) {
    case "sizes":
      return say("table.players", { players: scenario.players });
    case "bots":
    case "skill":
      return say(scenario.loner ? "table.loner" : "table.all", {
        level: levelName(scenario.loner ?? scenario.bots),
      });
    case "cheating":
      return say(scenario.cheating ? `cheats.${scenario.cheating}.name` : "table.honest");
    case "causes":
    case "rules": {
      const [rule, another] = rulesChanged(tables[0]!.scenario, scenario);
      if (another) return say("table.neither");
      if (rule) return say(`rule.${rule}.${scenario[rule]}` as ReadingKey);
    }
  }
  return say(isStandard(scenario) ? "table.standard" : "table.base");
}

function rulesChanged(from: Scenario, to: Scenario): RuleName[] {
  return RULE_NAMES.filter((name) => from[name] !== to[name]);
}

export function measureReading(
  { measures, scenario }: Mobility,
  name: Measure,
  { say, language }: Voice,
): string {
  if (measures[name] === null) return say("tooFew", { subject: say(`measure.${name}`) });
  const { players } = scenario;
  const luck = percent(1 / players, 1, language);
  return say(`reading.${name}`, { figure: figure(measures[name], UNITS[name], language), players, luck });
}

/** What the comparison shows, most important first. */
export function comparisonReadings(result: MobilityResult, voice: Voice): string[] {
  const { say, language, levelName } = voice;
  const [base, ...others] = result.tables as [Mobility, ...Mobility[]];

  const onGap = (
    topic: "taxes" | "lead" | "birth" | "cheat" | "victim" | "versus",
    difference: Estimate | null | undefined,
    unit: Unit,
    values = {},
  ): string[] =>
    difference
      ? [say(`${topic}.${verdictOn(difference)}`, { gap: gap(difference, unit, language), ...values })]
      : [];

  const againstLuck = (
    topic: "neither" | "evening" | "size",
    table: Mobility,
    name: Measure,
    values = {},
  ): string[] => {
    const { players } = table.scenario;
    const share = table.measures[name];
    if (!share) return [];
    const words = {
      figure: figure(share, "share", language),
      luck: percent(1 / players, 1, language),
      times: decimal(share.value * players, 1, language),
    };
    const verdict = verdictOn({ ...share, value: share.value - 1 / players });
    return [say(`${topic}.${verdict}`, { players, ...words, ...values })];
  };

  switch (result.options.compare) {
    case "causes": {
      const [byLot, untaxed, neither] = others as [Mobility, Mobility, Mobility];
      return [
        ...onGap("taxes", negated(untaxed.differences!.keepsThrone), "points"),
        ...onGap("lead", negated(byLot.differences!.keepsThrone), "points"),
        ...againstLuck("neither", neither, "keepsThrone"),
      ];
    }
    case "skill":
      return others.toReversed().flatMap((table) => {
        const level = levelName(table.scenario.loner!);
        return [
          ...onGap("birth", table.birthGap, "places", { level }),
          ...againstLuck("evening", table, "throneShare", { level }),
        ];
      });
    case "cheating":
      return others.map(({ differences, scenario }) =>
        [
          ...onGap("cheat", differences!.peonWins, "points", {
            deed: say(`cheats.${scenario.cheating!}.deed`),
          }),
          ...onGap("victim", differences!.keepsThrone, "points"),
        ].join(" "),
      );
    case "sizes":
      return inOrder(result).flatMap((table) => againstLuck("size", table, "keepsThrone"));
    default:
      return others.flatMap(({ differences, scenario, alike }) => {
        const names = {
          table: tableName(result, scenario, voice),
          base: tableName(result, base.scenario, voice),
        };
        const { keepsThrone } = differences!;
        if (alike) return say(isIdle(base.scenario, scenario) ? "versus.idle" : "versus.alike", names);
        if (keepsThrone?.value === 0 && keepsThrone.margin === 0) return say("versus.below", names);
        return onGap("versus", keepsThrone, "points", names);
      });
  }
}

/** Whether all that sets these rules apart is without effect, whoever plays. */
function isIdle(base: Scenario, scenario: Scenario): boolean {
  const idle: string[] = [base, scenario].flatMap((rules) => idleRules(rules, rules).map(({ rule }) => rule));
  return rulesChanged(base, scenario).every((rule) => idle.includes(rule));
}

/** The tables as they are best shown: from the smallest up, and otherwise as they come. */
export function inOrder({ tables }: MobilityResult): Mobility[] {
  return tables.toSorted((a, b) => a.scenario.players - b.scenario.players);
}

function negated(estimate: Estimate | null): Estimate | null {
  return estimate && { ...estimate, value: -estimate.value };
}
