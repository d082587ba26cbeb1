import type { Breach } from "../../bots/coach/breach.ts";
import type { Principle } from "../../bots/coach/principles.ts";
import t from "../platform/languages/texts/principles.ts";
import { wordCards } from "../platform/languages/words.ts";

export const principleName = (principle: Principle): string => t(`${principle}.name`);

/** One sentence to act on at the table. */
export const principleRule = (principle: Principle): string => t(`${principle}.rule`);

export const principleWhy = (principle: Principle): string => t(`${principle}.why`);

/** What to count, and when the principle gives way to another. */
export const principleHow = (principle: Principle): string => t(`${principle}.how`);

/** What the principles mean by a winner, and how to spot one. */
export const winnersText = (): string => t("winners");

/** How the principle bears on this position. It calls nobody "you", since a review may be of anyone. */
export function breachText({ principle, code, ...facts }: Breach): string {
  const values = Object.entries(facts).map(([name, fact]) => [
    name,
    Array.isArray(fact) ? wordCards(fact) : fact,
  ]);
  return t(`breach.${code}`, Object.fromEntries(values));
}
