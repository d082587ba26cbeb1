import { type Found, findPuzzles } from "../../bots/puzzles/find.ts";
import { numerals } from "../../records/narration.ts";
import { type Rules, rulesOf } from "../../rules/options.ts";
import { columns } from "../../text/terminal.ts";
import { print } from "../output/output.ts";
import { showProgress } from "../output/progress.ts";
import { t } from "../output/words.ts";

export interface PuzzlesOptions extends Rules {
  count: number;
  seed: number;
  json?: boolean;
}

export async function puzzles({ count, seed, json, ...rules }: PuzzlesOptions): Promise<void> {
  const finder = findPuzzles(seed, rulesOf(rules));
  // Output on the terminal is its own sign of progress, and a bar would be drawn over it.
  const progress = process.stdout.isTTY ? undefined : showProgress(count, "puzzles");
  function* reports(): Generator<string> {
    for (let number = 1; number <= count; number++) {
      const found = finder.next().value;
      const {
        record,
        solution,
        puzzle: { id, grade, theme },
      } = found;
      yield `${json ? JSON.stringify({ record, solution, id, grade, theme }) : inWords(found, number)}\n`;
      progress?.update(number);
    }
  }
  await print(reports()).finally(progress?.stop);
}

function inWords({ solution, puzzle: { mine, theirs, toBeat, grade } }: Found, number: number): string {
  const rows = [
    [t("puzzle.mine"), numerals(mine)],
    [t("puzzle.theirs"), numerals(theirs)],
    [t("puzzle.toBeat"), toBeat ? numerals(toBeat) : t("puzzle.lead")],
    [t("puzzle.solution"), "cards" in solution ? numerals(solution.cards) : t("puzzle.pass")],
  ];
  return `${number > 1 ? "\n" : ""}${t("puzzle.heading", { number, grade })}\n${columns(rows, 2)}`;
}
