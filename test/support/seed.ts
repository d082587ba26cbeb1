import { createHash } from "node:crypto";
import { digest } from "../../src/server/live/world.ts";
import { Log } from "../../src/server/store/log.ts";
import { openDatabase, type StorePlace } from "../../src/server/store/open.ts";
import type { Entry } from "../../src/table/fold/events.ts";
import { applyEntry } from "../../src/table/fold/fold.ts";
import { isBetweenHands } from "../../src/table/state/prompt.ts";
import { finishedHand } from "../../src/table/state/summary.ts";
import { newTable } from "../../src/table/state/table.ts";
import type { Evening } from "./evening.ts";

/** The token that holds this person's seat at a seeded table. */
export function tokenOf(name: string): string {
  return createHash("md5").update(name).digest("hex");
}

/** Writes an evening into a store, as if a server had run it. That is how a test chooses the cards. */
export async function seedTable(place: StorePlace, code: string, evening: Evening): Promise<void> {
  const db = await openDatabase(place);
  const log = new Log(db);
  const table = newTable();
  const writes: Promise<boolean>[] = [];
  for (const text of evening.log) {
    const entry: Entry = JSON.parse(text, (field, value) =>
      field === "key" && value ? digest(tokenOf(value)) : value,
    );
    const wasPlaying = !isBetweenHands(table);
    applyEntry(table, entry);
    const finished = wasPlaying && isBetweenHands(table) ? finishedHand(table) : null;
    if (table.seq === 1) await log.create(code, entry);
    else writes.push(log.append(code, table.seq, entry, finished));
  }
  await Promise.all(writes);
  await db.destroy();
}
