import type { Command } from "commander";
import { seedNumber, wholeNumber } from "../options/arguments.ts";
import { withRules } from "../options/rule-options.ts";
import type { PuzzlesOptions } from "../run/puzzles.ts";

const MAX_COUNT = 100_000;

export function addTo(program: Command): void {
  withRules(program.command("puzzles"), { singleHands: true })
    .description("find endings for two in which exactly one move wins by force")
    .option("--count <n>", `1 to ${MAX_COUNT}, all different`, wholeNumber(1, MAX_COUNT), 10)
    .option("--seed <n>", "the same seed gives the same puzzles", seedNumber, 1)
    .option("--json", "print a line of JSON for each, with its record and solution")
    .addHelpText("after", "\nExample:\n  dalmuti puzzles --count 100 --seed 1 --json > puzzles.jsonl")
    .action(async (options: PuzzlesOptions) => (await import("../run/puzzles.ts")).puzzles(options));
}
