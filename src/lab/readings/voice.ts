import { type Key, type Text, textIn } from "../../text/text.ts";
import type { Estimate } from "../estimates.ts";
import type { BotName } from "../study.ts";
import english from "./en.json" with { type: "json" };

export type ReadingKey = Key<typeof english>;

/** How results are put into one language's words. */
export interface Voice {
  language: string;
  say: Text<typeof english>;
  levelName(level: BotName): string;
}

export const ENGLISH: Voice = { language: "en", say: textIn(english), levelName: (level) => level };

/** `points` are a difference between two shares. */
export type Unit = "share" | "points" | "places" | "hands" | "turns";

const DIGITS: Record<Unit, number> = { share: 1, points: 1, places: 2, hands: 1, turns: 1 };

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
  const digits = DIGITS[unit] + Number(margin * scale < Number(`1e-${DIGITS[unit]}`));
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
