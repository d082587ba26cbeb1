import { InvalidArgumentError, Option } from "commander";
import { LEVELS, type Level } from "../../bots/levels.ts";
import { HIGHEST_RANKS, STANDARD_RULES, TAXES } from "../../rules/options.ts";
import { wholeNumber } from "./arguments.ts";

export function levelList(text: string): Level[] {
  return text.split(",").map((word) => {
    const level = LEVELS.find((level) => level === word.trim().toLowerCase());
    if (level) return level;
    throw new InvalidArgumentError(`"${word}" is no level. The levels are ${LEVELS.join(", ")}.`);
  });
}

export function taxesOption(): Option {
  return new Option("--taxes <kind>", "how taxes are paid").choices(TAXES).default(STANDARD_RULES.taxes);
}

export function highestRankOption(): Option {
  return new Option("--highest-rank <n>", "11 strips the deck of its 12s, and 10 of its 11s too")
    .argParser(wholeNumber(Math.min(...HIGHEST_RANKS), Math.max(...HIGHEST_RANKS)))
    .default(STANDARD_RULES.highestRank);
}
