import type { Command } from "commander";
import { A_BOT, withMatchOptions, withRecords } from "../options/lab-options.ts";
import type { TournamentOptions } from "../run/tournament.ts";

const MAX_BOTS = 100;

export function addTo(program: Command): void {
  const tournament = program
    .command("tournament")
    .description("rank bots at mixed tables, each playing the same deals from every seat")
    .argument("<bot...>", `up to ${MAX_BOTS}, each ${A_BOT}`);
  withRecords(withMatchOptions(tournament, { deals: 200, maxDeals: 100_000, moveTime: 1 }))
    .addHelpText("after", '\nExample:\n  dalmuti tournament "python3 alice.py" ./bob.mjs medium expert')
    .action(async (bots: string[], options: TournamentOptions, command: Command) => {
      if (bots.length > MAX_BOTS)
        command.error(`error: a tournament takes up to ${MAX_BOTS} bots, not ${bots.length}.`);
      await (await import("../run/tournament.ts")).tournament(bots, options);
    });
}
