import { waitingFor } from "../../rules/hand.ts";
import type { Player } from "../../rules/numbers.ts";
import { MIN_PLAYERS } from "../../rules/options.ts";
import { isResting } from "./ending.ts";
import { lineup } from "./lineup.ts";
import { isPlayedByBot, isPresent, personById } from "./people.ts";
import type { PersonId, Table, TableHand } from "./table.ts";
import type { Decree } from "./talk.ts";

/**
 * What the table is waiting for. Everyone says Ready to every deal, whoever holds the Jesters, which hides the rules'
 * `revolution` phase. They do so in `over`, or else in `ready`. `deal` and `collect` are the Greater Peon's chores.
 */
export type Stage = "lobby" | "deal" | "ready" | "tax" | "play" | "collect" | "over";

export function stageOf({ hand }: Table): Stage {
  if (hand === null) return "lobby";
  if (hand.chore !== null) return hand.chore;
  return hand.unready.length > 0 || hand.state.phase === "revolution" ? "ready" : hand.state.phase;
}

export function isBetweenHands(table: Table): boolean {
  return table.hand === null || table.hand.state.phase === "over";
}

/** Names the question now being asked, from public facts alone. An answer to an earlier one is refused. */
export function promptOf(table: Table): string {
  const step = (table.hand?.log.length ?? 0) + (table.shuffle?.revision ?? 0);
  return `${table.hand?.number ?? 0}.${stageOf(table)}.${step}`;
}

/** Those who have yet to answer the prompt. */
export function awaited(table: Table): PersonId[] {
  const { hand } = table;
  if (hand === null) return [];
  if (hand.state.phase === "over") return awaitedInBreak(table);
  if (hand.chore !== null) return [hand.seats[hand.state.order.at(-1)!]!];
  return (hand.unready.length > 0 ? hand.unready : waitingFor(hand.state)).map(
    (player) => hand.seats[player]!,
  );
}

/**
 * Those who are here, once they have cards to look at. After a scored game they are asked whether to play another, so
 * that programs can play on by themselves. After the last hand nobody is.
 */
function awaitedInBreak(table: Table): PersonId[] {
  const { shuffle, evening, hand, ready } = table;
  const resting = isResting(table);
  const seats = lineup(table);
  if (resting ? evening.last === hand!.number : shuffle === null || seats.length < MIN_PLAYERS) return [];
  if (!resting && shuffle!.faceDown) return seats.slice(-1);
  return seats.filter((id) => {
    const person = personById(table, id)!;
    return isPresent(person) && !isPlayedByBot(person) && !ready.includes(id);
  });
}

export function canCallRevolution({ state, chore, unready }: TableHand, player: Player): boolean {
  return chore === null && unready.includes(player) && state.phase === "revolution" && state.turn === player;
}

/** Who may issue a decree, and for which hand: the Greater Dalmuti of this one or, in a break, of the next. */
export function ruler(table: Table): Pick<Decree, "person" | "hand"> | null {
  const { hand, settings } = table;
  if (hand === null || !settings.decrees) return null;
  if (!isBetweenHands(table)) return { person: hand.seats[hand.state.order[0]!]!, hand: hand.number };
  const [person] = lineup(table);
  return person === undefined ? null : { person, hand: hand.number + 1 };
}
