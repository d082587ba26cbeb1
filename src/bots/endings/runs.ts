import { type Counts, JESTER } from "../../rules/cards.ts";
import { canBeat } from "../../rules/legality.ts";
import { type Move, type Play, playOf } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import type { Rules } from "../../rules/options.ts";

/** What a player knows for sure: their own cards, the others' taken together, and how many each holds. */
export interface Certainties {
  readonly me: Player;
  readonly rules: Rules;
  /** As in a hand: those who are bound by a pass in this round. */
  readonly passed: number;
  readonly held: Readonly<Counts>;
  readonly unseen: Readonly<Counts>;
  readonly cardCounts: readonly number[];
}

/** However the unseen cards lie: none of them would do, or nobody who may still play holds so many. */
export function isUnbeatable(known: Certainties, cards: readonly Card[], passed = known.passed): boolean {
  const { me, rules, unseen, cardCounts } = known;
  return (
    !canBeat(unseen, cards, rules) ||
    cardCounts.every((count, player) => player === me || count < cards.length || passed & (1 << player))
  );
}

/** A run that starts with this move: sets that take the player out, of which only the last can be beaten. */
export function runFrom(known: Certainties, first: Move): Play[] | null {
  const { me, held, cardCounts } = known;
  if (first.type !== "play") return null;
  if (first.cards.length === cardCounts[me]) return [first];
  if (!isUnbeatable(known, first.cards)) return null;

  const left = held.slice();
  for (const card of first.cards) left[card]!--;
  let spare = left[JESTER]!;
  // A bigger set is never easier to beat, so each number goes whole, with as few Jesters as make it safe.
  const sets: { rank: Card; jesters: number }[] = [];
  for (let rank = 1; rank < JESTER; rank++) {
    if (left[rank] === 0) continue;
    let jesters = 0;
    while (jesters <= spare && !isUnbeatable(known, playOf(me, rank, left[rank]!, jesters).cards, 0))
      jesters++;
    sets.push({ rank, jesters });
  }
  const last = sets.sort((a, b) => a.jesters - b.jesters).pop();
  for (const { jesters } of sets) spare -= jesters;
  if (spare < 0) return null;
  return [
    first,
    ...sets.map(({ rank, jesters }) => playOf(me, rank, left[rank]!, jesters)),
    last ? playOf(me, last.rank, left[last.rank]!, spare) : playOf(me, JESTER, spare, 0),
  ];
}

/** The move that starts the shortest run. Nobody else can play during one, so no move does better. */
export function startOfRun(known: Certainties, moves: readonly Move[]): Move | undefined {
  let shortest: Play[] | undefined;
  for (const move of moves) {
    const run = runFrom(known, move);
    if (run && run.length < (shortest?.length ?? Infinity)) shortest = run;
  }
  return shortest?.[0];
}
