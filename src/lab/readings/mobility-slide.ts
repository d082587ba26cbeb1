import { noticeable, type Verdict, verdictOn } from "../estimates.ts";
import type { Measure, Mobility, MobilityResult } from "../mobility.ts";
import { inOrder, tableName, UNITS } from "./mobility.ts";
import { barOf, MOST_BARS, rounded, type Slide } from "./slide.ts";
import { percent, type ReadingKey, type Voice } from "./voice.ts";

/** What a slide says: the sentence sets `table` against `other`, by one measure. */
interface Point {
  key: ReadingKey;
  measure: Measure;
  table: Mobility;
  other: Mobility;
}

export function mobilitySlide(result: MobilityResult, voice: Voice): Slide {
  const { say, language, levelName } = voice;
  const { key, measure, table, other } = pointOf(result);
  const unit = UNITS[measure];
  const nameOf = ({ scenario }: Mobility): string => tableName(result, scenario, voice);
  const [figure, against] = [table, other].map(({ measures }) => measures[measure]);
  const caption = say(`measure.${measure}`);
  const { players, bots, loner, cheating } = table.scenario;
  const sentence =
    figure && against
      ? say(key, {
          figure: rounded(figure, unit, language),
          against: rounded(against, unit, language),
          table: nameOf(table),
          other: nameOf(other),
          luck: percent(1 / players, 0, language),
          level: levelName(loner ?? bots),
          otherLevel: levelName(other.scenario.bots),
          players,
          otherPlayers: other.scenario.players,
          deed: cheating && say(`cheats.${cheating}.deed`),
        })
      : say("tooFew", { subject: caption });
  const shown = [result.tables[0]!, ...byEffect(result, measure)].slice(0, MOST_BARS);
  const bars = inOrder(result)
    .filter((one) => shown.includes(one))
    .map((one) => ({
      ...barOf(nameOf(one), one.measures[measure], unit, language),
      luck: unit === "share" ? 1 / one.scenario.players : undefined,
      stressed: one === table,
    }));
  return { sentence, caption, bars };
}

/** The tables after the first, from the one that differs most from it. */
function byEffect({ tables }: MobilityResult, measure: Measure): Mobility[] {
  const size = ({ differences }: Mobility): number => Math.abs(differences![measure]?.value ?? 0);
  return tables.slice(1).sort((a, b) => size(b) - size(a));
}

function pointOf(result: MobilityResult): Point {
  const { tables, options } = result;
  const first = tables[0]!;
  const verdict = (table: Mobility, measure: Measure): Verdict => verdictOn(table.differences![measure]);
  const highestFirst = (measure: Measure, among: Mobility[]): Mobility[] =>
    among.toSorted((a, b) => (b.measures[measure]?.value ?? 0) - (a.measures[measure]?.value ?? 0));
  const throne = { measure: "keepsThrone", other: first } as const;

  switch (options.compare) {
    case undefined:
      return { ...throne, key: "slide.plain", table: first };
    case "causes": {
      const other = tables.at(-1)!;
      const both = tables.slice(1).every((table) => verdict(table, "keepsThrone") === "less");
      return { ...throne, key: both ? "slide.causes.both" : "slide.causes.unclear", table: first, other };
    }
    case "cheating": {
      const table = highestFirst("peonWins", tables.slice(1))[0]!;
      const pays = verdict(table, "peonWins") === "more";
      return { key: `slide.cheating.${pays ? "pays" : "unclear"}`, measure: "peonWins", table, other: first };
    }
    case "skill": {
      const table = byEffect(result, "throneShare")[0]!;
      return {
        key: `slide.skill.${verdict(table, "throneShare")}`,
        measure: "throneShare",
        table,
        other: first,
      };
    }
    case "sizes":
      return { ...throne, key: "slide.sizes", table: inOrder(result)[0]!, other: inOrder(result).at(-1)! };
    case "bots": {
      const ranked = highestFirst("keepsThrone", tables);
      const differ = tables.slice(1).some((table) => verdict(table, "keepsThrone") !== "noise");
      return {
        ...throne,
        key: `slide.bots.${differ ? "differ" : "unclear"}`,
        table: ranked[0]!,
        other: ranked.at(-1)!,
      };
    }
    case "rules": {
      const table = byEffect(result, "keepsThrone")[0]!;
      return { ...throne, key: `slide.rules.${verdict(table, "keepsThrone")}`, table };
    }
    case "standard": {
      const table = tables[1];
      if (!table) return { ...throne, key: "slide.standard.same", table: first };
      for (const measure of ["keepsThrone", "climb", "turns"] as const) {
        const way = noticeable(table.differences![measure], first.measures[measure]);
        if (way !== "noise" && (measure === "turns" || !table.alike))
          return { key: `slide.standard.${measure}.${way}`, measure, table, other: first };
      }
      return { ...throne, key: `slide.standard.${table.alike ? "alike" : "unclear"}`, table };
    }
  }
}
