import { waitingFor } from "../../rules/hand.ts";
import type { Player } from "../../rules/numbers.ts";
import { lineup } from "./lineup.ts";
import { isPresent, personById } from "./people.ts";
import type { PersonId, Table, TableHand } from "./table.ts";
import type { Decree } from "./talk.ts";

/**
 * What the table is waiting for. `ready` follows every deal, whoever holds the Jesters, and so hides the
 * rules' `revolution` phase. `deal` and `collect` are the Greater Peon's chores.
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
  return `${table.hand?.number ?? 0}.${stageOf(table)}.${table.hand?.log.length ?? 0}`;
}

/** Those who have yet to answer the prompt. */
export function awaited(table: Table): PersonId[] {
  const { hand } = table;
  if (hand === null) return [];
  if (hand.state.phase === "over") {
    return lineup(table).filter((id) => isPresent(personById(table, id)!) && !table.ready.includes(id));
  }
  if (hand.chore !== null) return [hand.seats[hand.state.order.at(-1)!]!];
  return (hand.unready.length > 0 ? hand.unready : waitingFor(hand.state)).map(
    (player) => hand.seats[player]!,
  );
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
