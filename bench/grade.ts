// What the grade says of each level: npx tsx bench/grade.ts [levels|truth] [DEALS]
// "levels" also writes the typical grades that the app shows, so run it after training.
import { writeFileSync } from "node:fs";
import { givenAway } from "../src/bots/coach/grade.ts";
import { decisionsOf, judge, mistakesIn } from "../src/bots/coach/review.ts";
import { bots } from "../src/bots/index.ts";
import { LEVELS } from "../src/bots/levels.ts";
import { instinct } from "../src/bots/search/instinct.ts";
import { sumOf } from "../src/lab/estimates.ts";
import { dealCards } from "../src/rules/deal.ts";
import type { Move } from "../src/rules/moves.ts";
import { startHand } from "../src/rules/play.ts";
import { type Bot, playOut } from "../src/rules/playout.ts";
import { seededRandom } from "../src/rules/random.ts";
import { percentile, report } from "./figures.ts";

const [part = "levels", deals = "100"] = process.argv.slice(2);
/** Places cost little to measure, and need many more deals. */
const DEALS_FOR_PLACES = 3000;
const TRIALS = 4000;
const SURE = 0.9;

/** The coach's move half the time, and otherwise any other. */
const script: Bot = (view, random) => {
  const best = bots.expert(view, random);
  const others = view.legalMoves.filter((move) => move !== best);
  return random() < 0.5 ? best : others[Math.floor(random() * others.length)]!;
};

const seconds: number[] = [];

/** The same deals and seats for every bot. */
function handsOf(bot: Bot, field: Bot, count: number) {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, index) => {
    const [deal, own] = [dealCards(6, random), index % 6];
    const moves: Move[] = [];
    const finished = playOut(
      startHand(deal),
      Array(6).fill(field).with(own, bot),
      seededRandom(index),
      moves,
    );
    return { deal, moves, own, place: finished.indexOf(own) + 1 };
  });
}

const placesOf = (bot: Bot, field: Bot): number[] =>
  handsOf(bot, field, DEALS_FOR_PLACES).map(({ place }) => place);

function gradesOf(bot: Bot, field: Bot): number[] {
  return handsOf(bot, field, Number(deals)).map((hand) => {
    const start = process.cpuUsage();
    const grade = givenAway(mistakesIn(decisionsOf(hand, hand.own).map(judge)));
    seconds.push(process.cpuUsage(start).user / 1e6);
    return grade;
  });
}

const meanOf = (values: number[]): number => sumOf(values) / values.length;

function withMargin(values: number[]): string {
  const mean = meanOf(values);
  const variance = sumOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return `${mean.toFixed(2)} ±${(1.96 * Math.sqrt(variance / values.length)).toFixed(2)}`;
}

/** How often so many hands each, of different deals, put the stronger bot ahead. A tie counts for half. */
function rightOrder(weaker: number[], stronger: number[], hands: number): number {
  const random = seededRandom(2);
  const any = (values: number[]): number => Math.round(10 * values[Math.floor(random() * values.length)]!);
  const gap = (): number => sumOf(Array.from({ length: hands }, () => any(weaker) - any(stronger)));
  return meanOf(Array.from({ length: TRIALS }, () => (Math.sign(gap()) + 1) / 2));
}

function apart(weaker: number[], stronger: number[]): string {
  let hands = 1;
  while (hands < 500 && rightOrder(weaker, stronger, hands) < SURE) hands = Math.ceil(hands * 1.05);
  return `${Math.round(100 * rightOrder(weaker, stronger, 5))}% in five hands, ${100 * SURE}% in ${hands}`;
}

function levels(): void {
  const grades = LEVELS.map((level) => gradesOf(bots[level], bots.medium));
  // The expert's search would take minutes, and gains next to nothing among medium bots.
  const places = LEVELS.map((level) => placesOf(level === "expert" ? instinct : bots[level], bots.medium));
  for (const [index, level] of LEVELS.entries()) {
    console.log(`${level}: grade ${withMargin(grades[index]!)}, place ${withMargin(places[index]!)}`);
    if (index === 0) continue;
    console.log(`  from ${LEVELS[index - 1]} by grade: ${apart(grades[index - 1]!, grades[index]!)}`);
    console.log(`  from ${LEVELS[index - 1]} by place: ${apart(places[index - 1]!, places[index]!)}`);
  }
  const typical = LEVELS.map((level, index) => `"${level}": ${Number(meanOf(grades[index]!).toFixed(1))}`);
  writeFileSync("src/bots/coach/typical.generated.json", `{ ${typical.join(", ")} }\n`);
  const scripted = gradesOf(script, bots.medium);
  console.log(
    `script: grade ${withMargin(scripted)}; from expert by grade: ${apart(scripted, grades.at(-1)!)}`,
  );
}

/** Among experts, a level's mean grade should be the places by which it finishes behind them. */
function truth(): void {
  for (const level of LEVELS.slice(0, -1)) {
    const lost = placesOf(bots[level], instinct).map((place) => place - 3.5);
    console.log(
      `${level}: grade ${withMargin(gradesOf(bots[level], instinct))}, really loses ${withMargin(lost)}`,
    );
  }
}

if (part === "truth") truth();
else levels();
report("Grading a hand, median CPU seconds", percentile(seconds, 0.5));
report("Grading a hand, longest", Math.max(...seconds), { atMost: 3 });
