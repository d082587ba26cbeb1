import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { LEVELS, levelNamed } from "../../bots/levels.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/options.ts";
import { seedNumber, wholeNumber } from "./arguments.ts";
import { withRules } from "./rule-options.ts";

/** Bots that are listed in one word are parted by commas, except within quotes or in the name of a file. */
export function botList(words: string[]): string[] {
  const [only = ""] = words;
  const names = words.length > 1 || existsSync(only) ? words : only.split(/,(?=(?:"[^"]*"|'[^']*'|[^"'])*$)/);
  return names.map(botName);
}

export function botName(typed: string): string {
  return levelNamed(typed) ?? typed.trim();
}

/** A name that stands for no bot. It is a wrong call, though it may show only once the run has begun. */
export class NoSuchBot extends Error {}

const MAX_SECONDS = 86_400;

function seconds(text: string): number {
  const value = Number(text.replace(/s\s*$/, ""));
  if (value > 0 && value <= MAX_SECONDS) return value;
  throw new InvalidArgumentError(
    `It must be a number of seconds above 0 and up to ${MAX_SECONDS}, such as 0.5.`,
  );
}

/** Where the first fault stops a run, a move may take this many seconds. */
export const PATIENT = 10;

export const A_BOT = `${LEVELS.join(", ")}, the path of an ES module whose default export is a bot, or a command that speaks JSON lines`;

/** The options that the arena and the tournament share. */
export function withMatchOptions(
  command: Command,
  { deals, maxDeals, moveTime, seed }: { deals: number; maxDeals: number; moveTime: number; seed?: number },
): Command {
  withRules(command, { singleHands: true })
    .option("--players <n>", `${MIN_PLAYERS} to ${MAX_PLAYERS}`, wholeNumber(MIN_PLAYERS, MAX_PLAYERS), 6)
    .option("--deals <n>", `1 to ${maxDeals}`, wholeNumber(1, maxDeals), deals)
    .option(
      "--seed <n>",
      `the same seed gives the same deals${seed === undefined ? " (default: a random one)" : ""}`,
      seedNumber,
      seed,
    );
  return withTimeLimits(command, moveTime).option("--json", "print the result as JSON");
}

/** For every command that runs someone's bot. */
export function withTimeLimits(command: Command, moveTime: number): Command {
  return command
    .option("--move-time <seconds>", "how long a module or command may take over a move", seconds, moveTime)
    .option("--start-time <seconds>", "how much longer it may take to start", seconds, 5)
    .addHelpText("after", "\nModules and commands run with your own rights: read a stranger's first.");
}

export function withRecords(command: Command): Command {
  return command
    .option("--records <file>", "write every hand to this new file, as JSON Lines")
    .option("--force", "let --records replace a file, once every hand is played");
}
