import type { TableEvent } from "../fold/events.ts";
import { isEmpty } from "../state/people.ts";
import type { Table } from "../state/table.ts";

/** Longer than any restart. After this, people have not waited at their screens for the server. */
const LONGEST_DOWNTIME_MS = 10 * 60_000;

/** Presence follows the connected devices, and nothing else. */
export function comingsAndGoings(
  table: Table,
  keys: readonly string[],
  afterDowntime: boolean,
  now: number,
): TableEvent[] {
  const events: TableEvent[] = [];
  for (const { id, key, status, awaySince } of table.people) {
    if (key === null || status === "left") continue;
    const connected = keys.includes(key);
    if (connected !== (awaySince === null))
      events.push({ type: connected ? "arrived" : "went-away", person: id });
  }
  if (afterDowntime && events.length > 0) events.push({ type: "clocks-restarted" });
  const unwatched = afterDowntime || isEmpty(table);
  if (unwatched && table.hand && !table.stoodEmpty && now - table.promptedAt > LONGEST_DOWNTIME_MS) {
    if (events.length > 0 || isEmpty(table)) events.push({ type: "stood-empty" });
  }
  for (const { id, key, away } of table.claims)
    if (away === keys.includes(key)) events.push({ type: "claimant-seen", claim: id, away: !away });
  return events;
}
