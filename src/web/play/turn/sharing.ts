import type { PersonId } from "../../../table/state/table.ts";
import type { DealtView, TableView } from "../../../table/wire/view.ts";

export function isShared({ you }: TableView): boolean {
  return you.others.length > 0;
}

/** The table as the whole room may see it. */
export function inPublic(table: DealtView): DealtView {
  const nobody = {
    id: null,
    player: null,
    cards: [],
    tax: null,
    canCallRevolution: false,
    next: undefined,
    others: [],
  };
  const may = { own: false, remove: false, playOn: false };
  return { ...table, you: { ...table.you, ...nobody, may } };
}

/**
 * Who of those that must look at their cards should have the device. Whoever holds it keeps it. Otherwise the lowest rank
 * goes first, so that it ends up with whoever is needed next: a Dalmuti for taxes, and the Greater one to lead.
 */
export function nextToLook(asked: DealtView[], holder: PersonId | null): DealtView | undefined {
  const turnOf = ({ you, stage, hand }: DealtView): number => {
    if (you.id === holder) return Number.NEGATIVE_INFINITY;
    const paysNext = stage === "ready" && hand.rules.taxes !== "none" && hand.seats.length > 3;
    return paysNext && you.player === 1 ? 1 : -you.player!;
  };
  return asked.toSorted((a, b) => turnOf(a) - turnOf(b))[0];
}
