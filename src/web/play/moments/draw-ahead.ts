import { useEffect } from "preact/hooks";
import { deckOf } from "../../../rules/cards.ts";
import { roleAt } from "../../../rules/roles.ts";
import { cardPicture } from "../../cards/Card.tsx";
import { chairPicture } from "../../cards/RoleChair.tsx";

const GAP_MS = 200;

const undrawn = [
  ...[...new Set(deckOf(12))].map((card) => () => cardPicture(card, 0)),
  ...[0, 1, 2, 3, 4].map((rank) => () => chairPicture(roleAt(rank, 5))),
];

/** Draws one by one the pictures that a coronation and a deal will want all at once. */
export function useDrawingAhead(): void {
  useEffect(() => {
    const timer = setInterval(() => undrawn.shift()?.() ?? clearInterval(timer), GAP_MS);
    return () => clearInterval(timer);
  }, []);
}
