import { nextDeal } from "./next-deal.ts";
import { actingHost } from "./people.ts";
import { awaited } from "./prompt.ts";
import { peopleOn } from "./seats.ts";
import type { Table } from "./table.ts";

const PATIENCE_MS = 45_000;

/**
 * From when this device, having answered, may have bots play for those who have not. Only the host may do that to
 * several people, who are more likely talking than asleep.
 */
export function patienceEnds(table: Table, key: string | null): number | null {
  if (table.paused || !nextDeal(table)) return null;
  const here = peopleOn(table, key).flatMap(({ id, trust }) => (trust === "stranger" ? [] : id));
  const slow = awaited(table);
  if (here.length === 0 || slow.length === 0 || slow.some((id) => here.includes(id))) return null;
  return slow.length === 1 || here.includes(actingHost(table)!)
    ? table.shuffle!.stirredAt + PATIENCE_MS
    : null;
}
