import { comingHand, isResting } from "../state/ending.ts";
import { lineup } from "../state/lineup.ts";
import { nextRules } from "../state/next-deal.ts";
import { isPlayedByBot, isPresent, personById } from "../state/people.ts";
import type { Table } from "../state/table.ts";
import type { BreakEvent, Folds } from "./events.ts";
import { tell } from "./notices.ts";

export const BREAK_FOLDS: Folds<BreakEvent> = {
  shuffled(table, { seats, deck }, at) {
    const faceDown = table.settings.chores;
    table.shuffle = { seats, deck, faceDown, terms: "", revision: 0, stirredAt: at, caller: null };
  },
  "handed-out"({ shuffle }, _, at) {
    shuffle!.stirredAt = at;
    shuffle!.faceDown = false;
  },
  "wants-deal"(table, { person, revolution }, at) {
    table.ready.push(person);
    if (table.shuffle) table.shuffle.stirredAt = at;
    if (revolution) table.shuffle!.caller = person;
  },
  // Earlier releases had a countdown to hold.
  "break-held"() {},
  "rules-queued"(table, { rules }) {
    table.queuedRules = rules;
  },
  "last-hand"(table, { hand }, at) {
    table.evening.last = hand;
    if (!isResting(table)) tell(table, at, { type: "last-hand", called: hand !== null });
  },
  "carried-on": carryOn,
};

function carryOn(table: Table): void {
  table.evening = { first: comingHand(table), last: null, carriedOn: table.hand!.number };
}

/** Ready is said of certain cards, ranks and rules. When one of them changes, everyone is asked again. */
export function reviseNextDeal(table: Table): void {
  const { shuffle, settings } = table;
  if (shuffle === null) return;
  const seats = lineup(table);
  const dealer = personById(table, seats.at(-1) ?? null);
  shuffle.faceDown &&= settings.chores && dealer !== undefined && isPresent(dealer) && !isPlayedByBot(dealer);
  const terms = JSON.stringify([seats, nextRules(table), shuffle.faceDown, isResting(table)]);
  if (terms === shuffle.terms) return;
  Object.assign(shuffle, { terms, revision: shuffle.revision + 1, caller: null });
  table.ready = [];
}
