// How long each court of the career takes to win: npx tsx bench/career.ts [RUNS]
import { bots } from "../src/bots/index.ts";
import { loadQuickBot } from "../src/bots/load.ts";
import { sumOf } from "../src/lab/estimates.ts";
import { playTable } from "../src/lab/simulate.ts";
import { CAREER, COURTS, type Court, climbIn } from "../src/practice/career/courts.ts";
import { STANDARD_RULES } from "../src/rules/options.ts";
import { answerWith, playerView } from "../src/table/wire/player-view.ts";
import { child } from "../test/support/child.ts";
import { Evening } from "../test/support/evening.ts";
import { percentile, report } from "./figures.ts";

const RUNS = Number(process.argv[2] ?? 200);

const climbers = { ...bots, child };
type Climber = keyof typeof climbers;

/** Among experts a run is long, so there all of them play without search. */
const amongExperts = { ...climbers, expert: await loadQuickBot("expert") };

// What we suppose a person takes. The bots' pauses are the table's own.
const CHOICE_SECONDS = 4;
const FORCED_SECONDS = 1;
const BREAK_SECONDS = 10;

function handsToWin(court: Court, level: Climber, seed: number): number {
  const players = court.bots.includes("expert") ? amongExperts : climbers;
  const table = playTable({
    bots: [...court.bots, level].map((name) => players[name]),
    rules: STANDARD_RULES,
    seed,
  });
  const places: number[] = [];
  while (!climbIn(court, places).won) {
    const { ranking, finished } = table.next().value;
    places.push(finished.indexOf(ranking.indexOf(court.bots.length)));
  }
  return places.length;
}

/** By the table's clock, for someone who plays as medium does among easy bots. */
function secondsAHand(hands: number): number {
  const evening = new Evening(["Ada"], { bots: 5 }).deal();
  const start = evening.now;
  while (evening.finished.length < hands) {
    evening.playUntil(() => evening.waitingFor.includes("Ada"));
    const view = evening.sees("Ada");
    if (view.stage === "play" || view.stage === "tax") {
      const seen = playerView(view)!;
      evening.now += 1000 * (seen.legalMoves.length > 1 ? CHOICE_SECONDS : FORCED_SECONDS);
      evening.does("Ada", answerWith(bots.medium(seen, evening.random), view.prompt));
    } else {
      if (view.stage === "over") evening.now += 1000 * BREAK_SECONDS;
      evening.answers("Ada");
    }
  }
  return (evening.now - start) / 1000 / hands;
}

function measure(index: number, level: Climber, runs: number): number {
  const hands = Array.from({ length: runs }, (_, seed) => handsToWin(COURTS[CAREER[index]!]!, level, seed));
  const mean = sumOf(hands) / runs;
  const margin = 1.96 * Math.sqrt(sumOf(hands.map((count) => (count - mean) ** 2)) / (runs - 1) / runs);
  console.log(
    `Court ${index + 1}, ${level}: ${mean.toFixed(1)} ±${margin.toFixed(1)} hands, median ${percentile(hands, 0.5)}, ${runs} runs`,
  );
  return mean;
}

report("Hands for a child to win the first court, mean", measure(0, "child", 10 * RUNS), { atMost: 12 });
const seconds = secondsAHand(100);
report("Seconds a hand at the second court", seconds);
report("Minutes for medium to win it, mean", (measure(1, "medium", 5 * RUNS) * seconds) / 60, {
  atMost: 12,
});
for (const index of CAREER.keys()) {
  if ([0, 2, 3].includes(index)) measure(index, "medium", RUNS);
  measure(index, "expert", RUNS);
}
