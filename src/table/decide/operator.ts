import type { TableEvent } from "../fold/events.ts";
import { isGuarded } from "../state/claims.ts";
import { personById } from "../state/people.ts";
import type { Person, Table } from "../state/table.ts";
import type { OperatorsWord } from "../wire/commands.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";

interface SeatMove {
  owner: Person;
  key: string;
  /** That device is not connected. */
  away: boolean;
}

/** Whoever runs the server moves seats for good, cards and the host's rights included. It is all of them or none. */
export function decideOperator(table: Table, word: OperatorsWord, now: number): Decision {
  if (word.type === "answer-claims" && !word.approve) {
    const open = table.claims.filter(({ id }) => word.claims.includes(id));
    return open.map(({ id }) => ({ type: "claim-denied", claim: id }));
  }
  const moves = movesOf(table, word);
  if (new Set(moves.map(({ owner }) => owner)).size < moves.length) return refusal("no-such-claim");
  if (guardedAgainst(table, word, now).length > 0) return refusal("seat-in-use");
  return moves.flatMap(({ owner: { id: person }, key, away }): TableEvent[] => {
    const moved = { type: "seat-moved", person, key } as const;
    return away ? [moved, { type: "went-away", person }] : [moved];
  });
}

/** Those whose seats this word can't move yet. A borrowed seat is not its holder's to keep. */
export function guardedAgainst(table: Table, word: OperatorsWord, now: number): Person[] {
  return movesOf(table, word)
    .map(({ owner }) => owner)
    .filter((owner) => owner.lender === null && isGuarded(owner, now));
}

function movesOf(table: Table, word: OperatorsWord): SeatMove[] {
  if (word.type === "seat-host") {
    const owner = personById(table, table.host)!;
    const hasIt = owner.key === word.key && owner.lender === null && owner.status !== "left";
    return hasIt ? [] : [{ owner, key: word.key, away: true }];
  }
  return table.claims
    .filter(({ id }) => word.approve && word.claims.includes(id))
    .map(({ person, key, away }) => ({ owner: personById(table, person)!, key, away }));
}
