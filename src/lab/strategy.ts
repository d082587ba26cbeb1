import { dealCards } from "../rules/deal.ts";
import { copyHand } from "../rules/hand.ts";
import type { Rules } from "../rules/options.ts";
import { startHand } from "../rules/play.ts";
import { type Bot, playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";
import { type Estimate, type Sums, sumOf, Tally } from "./estimates.ts";
import { HABIT_NAMES, HABITS, type Habit, type HabitName } from "./habits.ts";
import { type BotName, loadLevel, type Played, playedBy, type Study } from "./study.ts";

export interface StrategyOptions extends Rules {
  players: number;
  bots: BotName;
  deals: number;
  seed: number;
}

export interface HabitCost {
  habit: HabitName;
  /** Places lost a hand, over all ranks. Null until the habit has changed enough hands to judge. */
  cost: Estimate | null;
  /** The share of hands in which the habit changes a move. */
  changes: Estimate | null;
  /** Places lost in such a hand. */
  costWhenChanged: Estimate | null;
  /** Of the choices that the habit would narrow, the share in which the free bot keeps it anyway. */
  keptAnyway: Estimate | null;
  keptAnywayByRank: (Estimate | null)[];
}

export interface StrategyResult extends Played {
  options: StrategyOptions;
  deals: number;
  habits: HabitCost[];
}

/** With fewer changed hands than this, a margin would itself be a guess. */
const ENOUGH_CHANGES = 10;

const SUMS = ["hands", "changed", "placesLost", "narrowed", "kept"] as const;
type Sum = (typeof SUMS)[number];

/**
 * Plays each deal freely, then again for each habit and rank with that one player keeping the habit.
 * The two hands are the same up to the first move that breaks the habit, so the second starts there.
 */
export async function strategyStudy(
  options: StrategyOptions,
  load = loadLevel,
): Promise<Study<StrategyResult>> {
  const { players, seed } = options;
  const bot = await load(options.bots);
  const field = new Array<Bot>(players).fill(bot);
  const habits: Habit[] = Object.values(HABITS);
  const shuffling = seededRandom(seed);
  const random = seededRandom(~seed);
  const tally = new Tally(habits.length * players * SUMS.length);
  const at = (habit: number, rank: number, sum: Sum): number =>
    (habit * players + rank) * SUMS.length + SUMS.indexOf(sum);

  function step(): void {
    const sums = tally.nextDeal();
    const hand = startHand(dealCards(players, shuffling, options.highestRank), options, random);
    const placesWithHabit = habits.map(() => new Map<number, number>());
    const watched: Bot = (view) => {
      const { me } = view;
      const move = bot(view, random);
      for (const [index, habit] of habits.entries()) {
        if (view.legalMoves.every((legal) => habit(legal, view))) continue;
        sums[at(index, me, "narrowed")]!++;
        if (habit(move, view)) sums[at(index, me, "kept")]!++;
        else if (!placesWithHabit[index]!.has(me)) {
          const finished = playOut(copyHand(hand), field.with(me, keeping(habit, bot)), random);
          placesWithHabit[index]!.set(me, finished.indexOf(me));
        }
      }
      return move;
    };
    const finished = playOut(
      hand,
      field.map(() => watched),
      random,
    );
    for (const [index, places] of placesWithHabit.entries()) {
      for (const rank of finished) sums[at(index, rank, "hands")]!++;
      for (const [rank, place] of places) {
        sums[at(index, rank, "changed")]!++;
        sums[at(index, rank, "placesLost")]! += place - finished.indexOf(rank);
      }
    }
  }

  function result(): StrategyResult {
    const estimate = tally.estimator();
    const everyone = [...field.keys()];
    const costs = HABIT_NAMES.map((habit, index): HabitCost => {
      const total = (sums: Sums, sum: Sum, ranks: number[]): number =>
        sumOf(ranks.map((rank) => sums[at(index, rank, sum)]!));
      const ratio = (part: Sum, whole: Sum, ranks = everyone): Estimate | null =>
        estimate((sums) => total(sums, part, ranks) / total(sums, whole, ranks));
      const changed = estimate((sums) => total(sums, "changed", everyone))?.value ?? 0;
      return {
        habit,
        cost: changed < ENOUGH_CHANGES ? null : ratio("placesLost", "hands"),
        changes: ratio("changed", "hands"),
        costWhenChanged: changed < ENOUGH_CHANGES ? null : ratio("placesLost", "changed"),
        keptAnyway: ratio("kept", "narrowed"),
        keptAnywayByRank: everyone.map((rank) => ratio("kept", "narrowed", [rank])),
      };
    });
    return { options, ...playedBy([options.bots]), deals: tally.deals, habits: costs };
  }

  return { steps: options.deals, step, result };
}

/** The bot, choosing only among the moves that the habit allows. */
export function keeping(habit: Habit, bot: Bot): Bot {
  return (view, random) => {
    const legalMoves = view.legalMoves.filter((move) => habit(move, view));
    return legalMoves.length === 1 ? legalMoves[0]! : bot({ ...view, legalMoves }, random);
  };
}
