// The principles in docs/figures.md: npx tsx bench/principles.ts [part...], where a part is the start of a name below.
// The part "costs" also writes what the strategy guide shows.
import { writeFileSync } from "node:fs";
import { breachOf } from "../src/bots/coach/breach.ts";
import { chanceNow } from "../src/bots/coach/chances.ts";
import { lossOf } from "../src/bots/coach/cost.ts";
import { backerOf, type Cards, isWhole, isWinnerByCount, setsOf } from "../src/bots/coach/counting.ts";
import { guided } from "../src/bots/coach/guided.ts";
import { PROBABLY } from "../src/bots/coach/plan.ts";
import { PRINCIPLES } from "../src/bots/coach/principles.ts";
import { bots } from "../src/bots/index.ts";
import { instinct, placeAfter } from "../src/bots/search/instinct.ts";
import { playHeat, standing } from "../src/lab/arena.ts";
import { type Estimate, type Sums, sumOf, Tally } from "../src/lab/estimates.ts";
import { JESTER } from "../src/rules/cards.ts";
import { dealCards } from "../src/rules/deal.ts";
import { copyHand, type Hand } from "../src/rules/hand.ts";
import { isSameMove, type Move, type Play, passOf } from "../src/rules/moves.ts";
import { STANDARD_RULES } from "../src/rules/options.ts";
import { startHand } from "../src/rules/play.ts";
import { type Bot, playOut } from "../src/rules/playout.ts";
import { seededRandom } from "../src/rules/random.ts";
import type { View } from "../src/rules/view.ts";
import { child } from "../test/support/child.ts";

const COSTS = "src/bots/coach/principle-costs.generated.json";
const PLAYERS = 6;
const PUPILS = { easy: bots.easy, medium: bots.medium, gentle: bots.gentle, child };

const worded = (estimate: Estimate | null, digits = 2, times = 1): string =>
  estimate
    ? `${(times * estimate.value).toFixed(digits)} ±${(times * estimate.margin).toFixed(digits)}`
    : "none";
const percent = (estimate: Estimate | null, digits = 0): string => `${worded(estimate, digits, 100)}%`;

/** Plays a deal, and shows `watch` each choice along with the whole hand. */
function watching(seed: number, seats: Bot[], watch: (hand: Hand, view: View, move: Move) => void): void {
  const random = seededRandom(seed);
  const hand = startHand(dealCards(PLAYERS, random), STANDARD_RULES, random);
  const watched =
    (bot: Bot): Bot =>
    (view) => {
      const move = bot(view, random);
      watch(hand, view, move);
      return move;
    };
  playOut(hand, seats.map(watched), random);
}

/** How many places lower a move finishes than another, on the real cards, with experts in every seat from here on. */
const placesBehind = (hand: Hand, move: Move, other: Move): number =>
  placeAfter(copyHand(hand), move) - placeAfter(copyHand(hand), other);

/** Each deal seats the four pupils and two experts, in turn in every rank. */
function costs(deals = 6000): void {
  const names = Object.keys(PUPILS);
  const kinds = [...PRINCIPLES, null];
  const SUMS = ["times", "playedOut", "estimated"] as const;
  const tally = new Tally(names.length * kinds.length * SUMS.length);
  const at = (pupil: number, kind: number, sum: (typeof SUMS)[number]): number =>
    (pupil * kinds.length + kind) * SUMS.length + SUMS.indexOf(sum);
  for (let deal = 0; deal < deals; deal++) {
    const sums = tally.nextDeal();
    const pupilAt = (seat: number): number => (seat + deal) % PLAYERS;
    const seats = Array.from(
      { length: PLAYERS },
      (_, seat) => Object.values(PUPILS)[pupilAt(seat)] ?? instinct,
    );
    watching(1_000_000 + deal, seats, (hand, view, played) => {
      const pupil = pupilAt(view.me);
      const better = pupil < names.length ? instinct(view, seededRandom(0)) : played;
      if (isSameMove(played, better)) return;
      const kind = kinds.indexOf(breachOf(view, played, better)?.principle ?? null);
      sums[at(pupil, kind, "times")]!++;
      sums[at(pupil, kind, "playedOut")]! += placesBehind(hand, played, better);
      sums[at(pupil, kind, "estimated")]! += lossOf(view, played, better, 0).places;
    });
  }

  const estimate = tally.estimator();
  const total = (sums: Sums, sum: (typeof SUMS)[number], pupils: number[], of: number[]): number =>
    sumOf(pupils.flatMap((pupil) => of.map((kind) => sums[at(pupil, kind, sum)]!)));
  const everyone = [...names.keys()];
  const each = (sum: "playedOut" | "estimated", kind: number): Estimate | null =>
    estimate((sums) => total(sums, sum, everyone, [kind]) / total(sums, "times", everyone, [kind]));
  const share = (sum: "playedOut" | "estimated", pupil: number, of: number[]): Estimate | null =>
    estimate((sums) => total(sums, sum, [pupil], of) / total(sums, sum, [pupil], [...kinds.keys()]));
  for (const [kind, principle] of kinds.entries()) {
    const shares = names.map((name, pupil) => `${name} ${percent(share("playedOut", pupil, [kind]))}`);
    console.log(
      `${principle ?? "no principle"}: ${worded(each("playedOut", kind))} places each time`,
      `(the network says ${worded(each("estimated", kind))}); of the loss of ${shares.join(", ")}`,
    );
  }
  for (const [pupil, name] of names.entries()) {
    const [playedOut, estimated] = (["playedOut", "estimated"] as const).map((sum) =>
      percent(share(sum, pupil, [...PRINCIPLES.keys()])),
    );
    console.log(`${name}: the principles account for ${playedOut} (the network says ${estimated})`);
  }
  const written = PRINCIPLES.map((principle, kind) => {
    const { value, margin } = each("playedOut", kind)!;
    return [principle, { places: Number(value.toFixed(2)), margin: Number(margin.toFixed(2)) }];
  });
  writeFileSync(COSTS, `${JSON.stringify({ deals, costs: Object.fromEntries(written) }, null, 2)}\n`);
}

/** A review never accuses the coach's own move. This asks how often the principles alone would, beside any other. */
function exceptions(deals = 150): void {
  const kinds = [...PRINCIPLES, "any"];
  const tally = new Tally(1 + 2 * kinds.length);
  for (let deal = 0; deal < deals; deal++) {
    const sums = tally.nextDeal();
    watching(2_000_000 + deal, Array<Bot>(PLAYERS).fill(bots.expert), (_, view, played) => {
      sums[0]!++;
      const broken = view.legalMoves.map((other) => breachOf(view, played, other)?.principle);
      for (const [index, kind] of kinds.entries()) {
        const keeping = view.legalMoves.filter(
          (_, move) => broken[move] && [broken[move], "any"].includes(kind),
        );
        if (keeping.length === 0) continue;
        sums[1 + 2 * index]!++;
        if (keeping.every((move) => lossOf(view, move, played, 0).places >= 0.1)) sums[2 + 2 * index]!++;
      }
    });
  }
  const estimate = tally.estimator();
  for (const [index, kind] of kinds.entries()) {
    const [ever, dearly] = [1, 2].map((sum) =>
      percent(
        estimate((sums) => sums[sum + 2 * index]! / sums[0]!),
        1,
      ),
    );
    console.log(
      `${kind}: the expert breaks it in ${ever} of its choices, and gains 0.1 places or more in ${dearly}`,
    );
  }
}

/** On the deals that bench/bots.ts gives `medium`. */
function reader(deals = 2000): void {
  for (const field of ["easy", "medium"] as const) {
    for (const players of [3, 4, 6, 8]) {
      const match = { ...STANDARD_RULES, players, seed: 1 };
      const length = field === "easy" ? deals : deals / 4;
      const heats = Array.from({ length }, (_, deal) => playHeat(guided, bots[field], match, deal, 1));
      const { meanPlace: value, margin95: margin } = standing(heats, players);
      console.log(`The guide's reader among ${field}, ${players} players: ${worded({ value, margin })}`);
    }
  }
}

type Pair = [Move, Move] | undefined | false;

function leads(view: View, pick: (worstFirst: Cards[]) => [Cards, Cards] | false): Pair {
  const sets = setsOf(view.hand).reverse();
  const pair = !view.toBeat && sets.length > 1 && !view.hand.includes(JESTER) && pick(sets);
  return pair && (pair.map((cards) => ({ player: view.me, type: "play", cards })) as [Play, Play]);
}

/** Where only a split can follow: the worst one of this kind, and a pass. */
function splitOrPass(view: View, isOfKind: (cards: Cards) => boolean): Pair {
  const plays = view.legalMoves.filter(
    (move): move is Play => move.type === "play" && !move.cards.includes(JESTER),
  );
  if (!view.toBeat || plays.some(({ cards }) => isWhole(view.hand, cards))) return false;
  const split = plays.toSorted((a, b) => b.cards[0]! - a.cards[0]!).find(({ cards }) => isOfKind(cards));
  return split && [split, passOf(view.me)];
}

const isLikely = (view: View, cards: Cards): boolean => chanceNow(view, cards) >= PROBABLY;
const isBacked = ({ hand }: View, cards: Cards): boolean => backerOf(hand, cards) !== undefined;

/** Two moves, wherever both can be made and whatever the expert thinks of them. */
const QUESTIONS: Record<string, (view: View) => Pair> = {
  "With four sets or more, leading the worst and not the best": (view) =>
    leads(view, (sets) => sets.length >= 4 && [sets[0]!, sets.at(-1)!]),
  "With four sets or more, leading the worst and not a bigger one": (view) =>
    leads(view, (sets) => {
      const biggest = sets.toSorted((a, b) => b.length - a.length)[0]!;
      return sets.length >= 4 && biggest !== sets[0] && [sets[0]!, biggest];
    }),
  "Leading the next worst and not the worst, if only it can be won back": (view) =>
    leads(view, ([worst, next]) => isBacked(view, next!) && !isBacked(view, worst!) && [next!, worst!]),
  "Leading the worst and not the next worst otherwise, with three sets or more": (view) =>
    leads(
      view,
      ([worst, next, third]) =>
        !!third && (!isBacked(view, next!) || isBacked(view, worst!)) && [worst!, next!],
    ),
  "With two sets, leading the better if it alone is a winner by count": (view) =>
    leads(
      view,
      ([worst, next, third]) =>
        !third && isWinnerByCount(view, next!) && !isWinnerByCount(view, worst!) && [next!, worst!],
    ),
  "Leading all of the worst set and not all but one": (view) =>
    leads(view, ([worst]) => worst!.length > 1 && [worst!, worst!.slice(1)]),
  "Splitting and not passing, for a winner by count": (view) =>
    splitOrPass(view, (cards) => isWinnerByCount(view, cards)),
  "Splitting and not passing, for a set that only probably wins": (view) =>
    splitOrPass(view, (cards) => isLikely(view, cards) && !isWinnerByCount(view, cards)),
  "Splitting and not passing, for a set that probably loses": (view) =>
    splitOrPass(view, (cards) => !isLikely(view, cards)),
};

function questions(deals = 2000): void {
  const asked = Object.entries(QUESTIONS);
  const tally = new Tally(2 * asked.length);
  for (let deal = 0; deal < deals; deal++) {
    const sums = tally.nextDeal();
    watching(3_000_000 + deal, Array<Bot>(PLAYERS).fill(instinct), (hand, view) => {
      for (const [index, [, ask]] of asked.entries()) {
        const pair = view.phase === "play" && ask(view);
        if (!pair) continue;
        sums[2 * index]!++;
        sums[2 * index + 1]! += placesBehind(hand, pair[1], pair[0]);
      }
    });
  }
  const estimate = tally.estimator();
  for (const [index, [question]] of asked.entries())
    console.log(`${question} gains ${worded(estimate((sums) => sums[2 * index + 1]! / sums[2 * index]!))}`);
}

const asked = process.argv.slice(2);
for (const [name, part] of Object.entries({ costs, exceptions, reader, questions }))
  if (asked.length === 0 || asked.some((start) => name.startsWith(start))) part();
