// Makes the puzzles at a full table: npx tsx training/table-puzzles.ts find|pick|check [--drop] [--seed N]
import { randomInt } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { Command } from "commander";
import { PRINCIPLES } from "../src/bots/coach/principles.ts";
import { isConfirmed, isSelected } from "../src/bots/puzzles/margin.ts";
import { encodeTablePuzzle } from "../src/practice/puzzles/table-puzzle.ts";
import { seededRandom } from "../src/rules/random.ts";
import { writeGenerated } from "./generated.ts";
import { candidatesOfAHand } from "./table-puzzles/candidates.ts";
import { HABITS, habitsSolving } from "./table-puzzles/habits.ts";
import { type Label, labelOf, opened, varied } from "./table-puzzles/sorts.ts";

/** The ids that have been confirmed, which is the costly part. They don't depend on the principles. */
const CONFIRMED = new URL("table-puzzles/confirmed.txt", import.meta.url);
const SHIPPED = 20;
/** For each principle. The spare ones take the place of any that are dropped. */
const WANTED = 26;
const HANDS = 20_000;
/** Beyond this many places the network's lead only makes a puzzle more obvious. */
const AMPLE_LEAD = 0.2;

const confirmed = (): string[] => readFileSync(CONFIRMED, "utf8").split(/\s+/).filter(Boolean);
const keep = (ids: string[]): void => writeFileSync(CONFIRMED, ids.map((id) => `${id}\n`).join(""));

function labelled(): (Label & { id: string; cards: number })[] {
  return confirmed().flatMap((id) => {
    const { view, answer } = opened(id);
    const label = labelOf(view, answer);
    return label ? { ...label, id, cards: view.hand.length } : [];
  });
}

function find(seed: number): void {
  const random = seededRandom(seed);
  const known = labelled();
  const candidates = Array.from({ length: HANDS }, () =>
    candidatesOfAHand(random).flatMap(({ puzzle, view, lead }) => {
      const label = labelOf(view, puzzle.answer);
      return label ? { ...label, puzzle, lead: Math.min(lead, AMPLE_LEAD) } : [];
    }),
  )
    .flat()
    .sort((a, b) => b.lead - a.lead);
  const usedDeals = new Set<unknown>();
  for (const principle of PRINCIPLES) {
    const count = { have: known.filter((one) => one.principle === principle).length, tried: 0, selected: 0 };
    for (const { puzzle } of varied(candidates.filter((one) => one.principle === principle))) {
      if (count.have >= WANTED) break;
      const id = encodeTablePuzzle(puzzle);
      if (usedDeals.has(puzzle.deal) || confirmed().includes(id)) continue;
      const { view, answer } = opened(id);
      count.tried++;
      if (!isSelected(view, answer, random)) continue;
      count.selected++;
      if (!isConfirmed(view, answer, random)) continue;
      count.have++;
      usedDeals.add(puzzle.deal);
      keep([...confirmed(), id]);
    }
    console.log(`${principle}: tried ${count.tried}, selected ${count.selected}, now has ${count.have}`);
  }
  pick();
}

function pick(): void {
  const all = labelled();
  const rows = PRINCIPLES.map((principle) => {
    const picked = varied(all.filter((one) => one.principle === principle)).slice(0, SHIPPED);
    console.log(
      `${principle}: ships ${picked.length}, of ${new Set(picked.map(({ sort }) => sort)).size} sorts`,
    );
    return [principle, picked.sort((a, b) => a.cards - b.cards).map(({ id }) => id)] as const;
  });
  const shipped = rows.flatMap(([, ids]) => ids).map(opened);
  for (const habit of Object.keys(HABITS)) {
    const solved = shipped.filter(({ view, answer }) => habitsSolving(view, answer).includes(habit));
    console.log(`The habit "${habit}" solves ${solved.length} of ${shipped.length}.`);
  }
  writeGenerated(
    "src/practice/puzzles/collection.generated.ts",
    "npx tsx training/table-puzzles.ts pick",
    "BY_PRINCIPLE",
    Object.fromEntries(rows),
  );
}

async function check(seed: number, drop = false): Promise<void> {
  const { BY_PRINCIPLE } = await import("../src/practice/puzzles/collection.generated.ts");
  const shipped = Object.values(BY_PRINCIPLE).flat();
  const random = seededRandom(seed);
  // A spare one may be about to ship.
  const failed = (drop ? confirmed() : shipped).filter((id) => {
    const { view, answer } = opened(id);
    return !isConfirmed(view, answer, random);
  });
  const holding = shipped.filter((id) => !failed.includes(id));
  console.log(`${holding.length} of ${shipped.length} shipped puzzles hold on fresh deals.`);
  if (!drop) return;
  keep(confirmed().filter((id) => !failed.includes(id)));
  pick();
}

const program = new Command("table-puzzles").option("--seed <n>", "a whole number; a new one if left out");

function seed(): number {
  const seed = Number(program.opts().seed ?? randomInt(1e9));
  if (!Number.isSafeInteger(seed)) program.error("error: --seed must be a whole number.");
  console.log(`Seed ${seed}`);
  return seed;
}

program
  .command("find")
  .description("confirm new puzzles until each principle has enough, then pick")
  .action(() => find(seed()));
program
  .command("pick")
  .description("label the confirmed puzzles by principle, and write the collection")
  .action(pick);
program
  .command("check")
  .description("count the shipped puzzles that hold on fresh deals")
  .option("--drop", "forget those that don't, then pick")
  .action(({ drop }) => check(seed(), drop));
await program.parseAsync();
