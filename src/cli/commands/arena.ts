import type { Command } from "commander";
import { A_BOT, PATIENT, withMatchOptions } from "../options/lab-options.ts";
import type { ArenaOptions } from "../run/arena.ts";

export function addTo(program: Command): void {
  const arena = program
    .command("arena")
    .description("measure a bot against a field of others, playing each deal once in every seat")
    .requiredOption("--bot <bot>", A_BOT)
    .requiredOption("--field <bot>", "who plays all the other seats");
  withMatchOptions(arena, { deals: 2000, maxDeals: 10_000_000, moveTime: PATIENT, seed: 1 })
    .addHelpText("after", "\nExample:\n  dalmuti arena --bot ./my-bot.mjs --field medium")
    .action(async (options: ArenaOptions) => (await import("../run/arena.ts")).arena(options));
}
