import type { Command } from "commander";
import { LEVELS } from "../../bots/levels.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/options.ts";
import { seedNumber, wholeNumber } from "../options/arguments.ts";
import { highestRankOption, taxesOption } from "../options/lab-options.ts";
import type { ArenaOptions } from "../run/arena.ts";

const MAX_DEALS = 10_000_000;

export function addTo(program: Command): void {
  program
    .command("arena")
    .description("measure a bot against a field of others, playing each deal once in every seat")
    .requiredOption(
      "--bot <bot>",
      `${LEVELS.join(", ")}, or the path of an ES module whose default export is a bot`,
    )
    .requiredOption("--field <bot>", "who plays all the other seats")
    .option("--players <n>", `${MIN_PLAYERS} to ${MAX_PLAYERS}`, wholeNumber(MIN_PLAYERS, MAX_PLAYERS), 6)
    .option("--deals <n>", `1 to ${MAX_DEALS}`, wholeNumber(1, MAX_DEALS), 2000)
    .option("--seed <n>", "the same seed gives the same deals", seedNumber, 1)
    .addOption(taxesOption())
    .addOption(highestRankOption())
    .option("--json", "print the result as JSON")
    .addHelpText("after", "\nExample:\n  dalmuti arena --bot ./my-bot.mjs --field medium")
    .action(async (options: ArenaOptions) => (await import("../run/arena.ts")).arena(options));
}
