import { type Level, levelNamed } from "../../bots/levels.ts";
import { COMPARISONS } from "../../lab/scenarios.ts";
import { DEFAULTS, LIMITS } from "../../lab/study.ts";
import { STANDARD_GAME } from "../../rules/house-rules.ts";
import { encodeVariant, type Variant } from "../../rules/variant.ts";
import { readVariant } from "../house-rules/variants.ts";
import { numberIn } from "../ui/fields/number-in.ts";
import measured from "./measured.json";

export const QUESTIONS = [...COMPARISONS, "strategy", "seating"] as const;
export type Question = (typeof QUESTIONS)[number];

/** All that it takes to repeat a study. Its address holds it whole. */
export interface Experiment {
  question: Question;
  variant: Variant;
  players: number;
  bots: Level;
  deals: number;
  seed: number;
}

export const NUMBERS = ["players", "deals", "seed"] as const;
export type NumberName = (typeof NUMBERS)[number];

export function limitsOf(name: NumberName, question: Question): { min: number; max: number } {
  return name === "players" && question === "seating" ? LIMITS.seatingPlayers : LIMITS[name];
}

/** For habits that is the long experiment behind the advice, whose result comes with the page. */
export function usualFor(question: Question): Experiment {
  const { bots, deals } = question === "strategy" ? measured.result.options : DEFAULTS.mobility;
  const { players, seed } = DEFAULTS;
  return { question, variant: { name: "", rules: STANDARD_GAME }, players, bots: bots as Level, deals, seed };
}

/** What follows `#/lab/`. Every setting is written out, so that a link outlasts a change of the usual ones. */
export function pathOf({ question, variant, players, bots, deals, seed }: Experiment): string[] {
  if (question === "seating") return [question, `players-${players}`];
  const code = encodeVariant(variant);
  const rules = code === encodeVariant({ rules: STANDARD_GAME }) ? [] : [code];
  return [question, ...rules, `players-${players}`, `bots-${bots}`, `deals-${deals}`, `seed-${seed}`];
}

/** Settings that are left out are the usual ones. One that can't be read is never replaced by another. */
export function experimentAt([typed, ...parts]: string[]): Experiment | "damaged" | "newer" {
  const question = QUESTIONS.find((name) => name === typed);
  if (!question) return "damaged";
  const experiment = usualFor(question);
  for (const part of parts) {
    // A sentence may end right after a link.
    const [, name, text = ""] = /^(players|bots|deals|seed)-(.*?)\W*$/.exec(part.slice(0, 40)) ?? [];
    if (name === undefined) {
      const variant = readVariant(part);
      if (typeof variant === "string") return variant;
      experiment.variant = variant;
      continue;
    }
    const value = name === "bots" ? levelNamed(text) : numberIn(text, limitsOf(name as NumberName, question));
    if (value === null || value === undefined) return "damaged";
    Object.assign(experiment, { [name]: value });
  }
  return experiment;
}
