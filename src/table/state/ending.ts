import { endedGame } from "./games.ts";
import type { Table } from "./table.ts";

/** A run of hands that ends in a finale. */
export interface Evening {
  /** The numbers of its first hand and, once someone has called that, of its last. */
  first: number;
  last: number | null;
  /** The hand after whose finale people last carried on. */
  carriedOn: number | null;
}

/** `called` from the word "last hand" until that hand is over, and `reached` from then until someone carries on. */
export type Ending = "called" | "reached";

/** The last hand ends an evening, and so does the end of a scored game. */
export function endingOf(table: Table): Ending | null {
  const { hand, evening } = table;
  if (hand?.state.phase === "over") {
    const gameEnded = evening.carriedOn !== hand.number && endedGame(table) !== undefined;
    if (evening.last === hand.number || gameEnded) return "reached";
  }
  return evening.last === null ? null : "called";
}

export function isResting(table: Table): boolean {
  return endingOf(table) === "reached";
}

/** The hand that is being played or, in a break, the next. */
export function comingHand({ hand }: Table): number {
  return hand === null ? 1 : hand.number + Number(hand.state.phase === "over");
}
