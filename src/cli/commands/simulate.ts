import { type Command, Option } from "commander";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/options.ts";
import { seedNumber, wholeNumber } from "../options/arguments.ts";
import { A_BOT, botList, PATIENT, withRecords, withTimeLimits } from "../options/lab-options.ts";
import { withRules } from "../options/rule-options.ts";
import type { Simulation } from "../run/simulation.ts";

const MAX_HANDS = 1_000_000_000;

export function addTo(program: Command): void {
  const simulate = program
    .command("simulate")
    .description("play one table of bots, each hand's result ranking the next")
    .requiredOption(
      "--players <n>",
      `${MIN_PLAYERS} to ${MAX_PLAYERS}`,
      wholeNumber(MIN_PLAYERS, MAX_PLAYERS),
    )
    .requiredOption("--hands <n>", `1 to ${MAX_HANDS}`, wholeNumber(1, MAX_HANDS))
    .requiredOption(
      "--bots <bot...>",
      `one for every seat, or one for each player by rank in the first hand, each ${A_BOT}`,
    )
    .requiredOption("--seed <n>", "the same seed gives the same hands", seedNumber);
  withRules(simulate).addOption(
    new Option("--tax-free-first-hand", "no taxes in the first hand").helpGroup("House rules:"),
  );
  withRecords(withTimeLimits(simulate, PATIENT))
    .option("--json", "print the counts as JSON")
    .addHelpText(
      "after",
      `
Examples:
  dalmuti simulate --players 6 --hands 10000 --bots easy --seed 1
  dalmuti simulate --players 3 --hands 1000 --bots "python3 alice.py" ./bob.mjs medium --seed 1`,
    )
    .showHelpAfterError("See dalmuti simulate --help for an example.")
    .action(async (options: Simulation, command: Command) => {
      const { players } = options;
      const bots = botList(options.bots);
      if (bots.length !== 1 && bots.length !== players) {
        command.error(
          `error: --bots lists ${bots.length} bots for ${players} players. Give 1 or ${players}.`,
        );
      }
      await (await import("../run/simulation.ts")).simulate({ ...options, bots });
    });
}
