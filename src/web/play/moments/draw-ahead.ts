import { deckOf } from "../../../rules/cards.ts";
import { roleAt } from "../../../rules/roles.ts";
import { cardPicture } from "../../cards/Card.tsx";
import { chairPicture } from "../../cards/RoleChair.tsx";

/** The pictures that a coronation and a deal will want all at once. */
export const undrawn = [
  ...[...new Set(deckOf(12))].map((card) => () => cardPicture(card, 0)),
  ...[0, 1, 2, 3, 4].map((rank) => () => chairPicture(roleAt(rank, 5))),
];
