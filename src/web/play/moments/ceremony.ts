import { type Revolution, revolutionIn } from "../../../rules/revolution.ts";
import type { HandSummary } from "../../../table/state/summary.ts";
import { type DealtView, type TableView, viewsOnDevice } from "../../../table/wire/view.ts";
import { humans } from "../../connection/company.ts";
import { isAlone } from "../turn/prompt.ts";

export type Ceremony =
  | { type: "revolution"; called: Revolution }
  /** It is `live` if the hand ended before these eyes, and `missed` if the next has been dealt since. */
  | { type: "coronation"; hand: HandSummary; when: "live" | "past" | "missed" };

/** What this page has witnessed. */
export interface Witness {
  /** The table as it was when the page opened. What had happened by then is not acted out again. */
  arrival: DealtView;
  /** The number of the last hand whose result has been on screen. */
  resultSeen: number | undefined;
}

/** The ceremony that has the stage now, if any. */
export function ceremonyOf(table: DealtView, { arrival, resultSeen }: Witness): Ceremony | null {
  const { number, log, seats } = table.hand;
  const hand = table.room.lastHand;
  const isNews = arrival.hand.number !== number || arrival.hand.log.length < log.length;
  if (hand && table.stage === "over") return { type: "coronation", hand, when: isNews ? "live" : "past" };
  if (hand && resultSeen !== hand.number && isOwedResult(table, hand))
    return { type: "coronation", hand, when: "missed" };
  const called = isNews && log.length === 1 && revolutionIn(log, seats.length);
  return called ? { type: "revolution", called } : null;
}

/** Long enough to see who was crowned. */
const CORONATION_MS = 7000;
/** Longer than a refresh. */
const DESERTED_MS = 12_000;

/** Everyone has gone, with at least one hand played this evening. */
export function isDeserted({ room }: TableView): boolean {
  return (room.lastHand?.number ?? 0) >= room.firstHand && humans(room).every(({ away }) => away);
}

/** How long after the table came to this the finale begins, or null if none is coming. */
export function finaleDelay(table: DealtView, ceremony: Ceremony | null): number | null {
  if (table.room.ending !== "reached") return isDeserted(table) ? DESERTED_MS : null;
  const crowning =
    table.room.endedGame !== null || (ceremony?.type === "coronation" && ceremony.when === "live");
  return crowning ? CORONATION_MS : 0;
}

/** Someone who was reloading as the next hand was dealt gets the result until they answer Ready. */
function isOwedResult(table: DealtView, { players }: HandSummary): boolean {
  const { stage, waitingFor } = table;
  if (isAlone(table)) return false;
  return viewsOnDevice(table).some(
    ({ you }) =>
      players.some(({ id }) => id === you.id) &&
      (stage === "deal" || (stage === "ready" && waitingFor.includes(you.id!))),
  );
}
