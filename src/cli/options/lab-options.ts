import { type Command, InvalidArgumentError } from "commander";
import { LEVELS, type Level, levelNamed } from "../../bots/levels.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/options.ts";
import { seedNumber, wholeNumber } from "./arguments.ts";
import { withRules } from "./rule-options.ts";

export function levelList(text: string): Level[] {
  return text.split(",").map((word) => {
    const level = levelNamed(word);
    if (level) return level;
    throw new InvalidArgumentError(`"${word}" is no level. The levels are ${LEVELS.join(", ")}.`);
  });
}

const MAX_SECONDS = 86_400;

function seconds(text: string): number {
  const value = Number(text.replace(/s\s*$/, ""));
  if (value > 0 && value <= MAX_SECONDS) return value;
  throw new InvalidArgumentError(
    `It must be a number of seconds above 0 and up to ${MAX_SECONDS}, such as 0.5.`,
  );
}

export const A_BOT = `${LEVELS.join(", ")}, the path of an ES module whose default export is a bot, or a command that speaks JSON lines`;

/** The options that the arena and the tournament share. */
export function withMatchOptions(
  command: Command,
  { deals, maxDeals, moveTime, seed }: { deals: number; maxDeals: number; moveTime: number; seed?: number },
): Command {
  return withRules(command, { singleHands: true })
    .option("--players <n>", `${MIN_PLAYERS} to ${MAX_PLAYERS}`, wholeNumber(MIN_PLAYERS, MAX_PLAYERS), 6)
    .option("--deals <n>", `1 to ${maxDeals}`, wholeNumber(1, maxDeals), deals)
    .option(
      "--seed <n>",
      `the same seed gives the same deals${seed === undefined ? " (default: a random one)" : ""}`,
      seedNumber,
      seed,
    )
    .option("--move-time <seconds>", "how long a module or command may take over a move", seconds, moveTime)
    .option("--start-time <seconds>", "how much longer it may take to start", seconds, 5)
    .option("--json", "print the result as JSON")
    .addHelpText("after", "\nModules and commands run with your own rights: read a stranger's first.");
}

export function withRecords(command: Command): Command {
  return command
    .option("--records <file>", "write every hand to this new file, as JSON Lines")
    .option("--force", "let --records replace a file, once every hand is played");
}
