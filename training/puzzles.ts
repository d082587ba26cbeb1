// Picks the puzzles that come with the game: npx tsx training/puzzles.ts
import { findPuzzles } from "../src/bots/puzzles/find.ts";
import { type Puzzle, THEMES } from "../src/bots/puzzles/puzzle.ts";
import { writeGenerated } from "./generated.ts";

const CANDIDATES = 6000;
/** By grade. */
const WANTED = [5, 85, 80, 80, 70];

/** Only the first few, which teach the idea with few cards, may be won by the obvious move. */
const isWorthIt = ({ grade, obviousFails, mine, theirs }: Puzzle): boolean =>
  grade === 1 ? mine.length + theirs.length <= 8 : obviousFails;

/** One of each theme in turn, so that the rare ones are all taken. */
function varied(puzzles: Puzzle[]): Puzzle[] {
  const byTheme = THEMES.map((theme) => puzzles.filter((puzzle) => puzzle.theme === theme));
  return puzzles.flatMap((_, i) => byTheme.flatMap((alike) => alike[i] ?? []));
}

const finding = findPuzzles(1);
const candidates = Array.from({ length: CANDIDATES }, () => finding.next().value.puzzle).filter(isWorthIt);
const rows = WANTED.flatMap((wanted, i) =>
  varied(candidates.filter(({ grade }) => grade === i + 1)).slice(0, wanted),
)
  .sort((a, b) => b.chance - a.chance)
  .map(({ id, grade, theme }) => `${id} ${grade} ${theme}`);
writeGenerated(
  "src/bots/puzzles/collection.generated.ts",
  "npx tsx training/puzzles.ts",
  "ROWS: string[]",
  rows,
);
