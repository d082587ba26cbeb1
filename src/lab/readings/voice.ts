import type { Level } from "../../bots/levels.ts";
import type { Estimate } from "../estimates.ts";
import english from "./en.json" with { type: "json" };

type KeysOf<Texts> = {
  [Name in keyof Texts & string]: Texts[Name] extends string ? Name : `${Name}.${KeysOf<Texts[Name]>}`;
}[keyof Texts & string];

export type ReadingKey = KeysOf<typeof english>;

/** How results are put into one language's words. */
export interface Voice {
  language: string;
  say(key: ReadingKey, values?: Record<string, string | number>): string;
  levelName(level: Level): string;
}

function englishFor(key: ReadingKey): string {
  return key
    .split(".")
    .reduce<unknown>((texts, name) => (texts as Record<string, unknown>)[name], english) as string;
}

export const ENGLISH: Voice = {
  language: "en",
  say: (key, values = {}) => englishFor(key).replace(/{{(\w+)}}/g, (_, name) => String(values[name])),
  levelName: (level) => level,
};

/** `points` are a difference between two shares. */
export type Unit = "share" | "points" | "places" | "hands";

const DIGITS: Record<Unit, number> = { share: 1, points: 1, places: 2, hands: 1 };

export function decimal(value: number, digits: number, language: string): string {
  const options = {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: "negative",
  } as const;
  return value.toLocaleString(language, options);
}

export function percent(share: number, digits: number, language: string): string {
  return share.toLocaleString(language, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** An estimate's value and margin, with a digit more where the margin would otherwise vanish. */
export function figureParts({ value, margin }: Estimate, unit: Unit, language: string): [string, string] {
  const scale = unit === "share" || unit === "points" ? 100 : 1;
  const digits = DIGITS[unit] + Number(margin * scale < 10 ** -DIGITS[unit]);
  return [
    unit === "share" ? percent(value, digits, language) : decimal(value * scale, digits, language),
    `±${decimal(margin * scale, digits, language)}`,
  ];
}

/** Such as "43.0% ±1.6", never broken across lines. */
export function figure(estimate: Estimate | null, unit: Unit, language: string): string {
  return estimate ? figureParts(estimate, unit, language).join("\u00A0") : "–";
}

/** The size of a difference, for a sentence that gives its direction in words. */
export function gap(difference: Estimate | null, unit: Unit, language: string): string {
  return figure(difference && { ...difference, value: Math.abs(difference.value) }, unit, language);
}
