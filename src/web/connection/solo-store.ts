import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { FinishedHand } from "../../table/state/summary.ts";
import type { Table } from "../../table/state/table.ts";
import { upgradeTable } from "../../table/state/upgrade.ts";
import type { LocalStore } from "./local.ts";

export interface SoloGame {
  id: string;
  playedAt: number;
  table: Table;
}

interface SoloSchema extends DBSchema {
  games: { key: string; value: SoloGame };
  hands: { key: [game: string, number: number]; value: FinishedHand };
}

/** Raise this with the table's `SNAPSHOT_VERSION`, so that an older page in another tab gives way. */
const DATABASE_VERSION = 2;

let opening: Promise<IDBPDatabase<SoloSchema>> | undefined;

function database(): Promise<IDBPDatabase<SoloSchema>> {
  opening ??= openDB<SoloSchema>("dalmuti-solo", DATABASE_VERSION, {
    async upgrade(db, oldVersion, _, transaction) {
      if (oldVersion === 0) {
        db.createObjectStore("games", { keyPath: "id" });
        db.createObjectStore("hands");
      }
      const games = transaction.objectStore("games");
      for (const game of await games.getAll()) void games.put({ ...game, table: upgradeTable(game.table) });
    },
    // A newer release is waiting to upgrade the database in another tab.
    blocking: () => location.reload(),
    // Phones close the databases of pages in the background.
    terminated() {
      opening = undefined;
    },
  });
  return opening;
}

function handsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

export async function addGame(game: SoloGame): Promise<void> {
  await (await database()).add("games", game);
}

export async function hasGame(id: string): Promise<boolean> {
  return (await (await database()).count("games", id)) > 0;
}

export async function allGames(): Promise<SoloGame[]> {
  return (await database()).getAll("games");
}

export async function deleteGame(id: string): Promise<void> {
  const transaction = (await database()).transaction(["games", "hands"], "readwrite");
  await Promise.all([
    transaction.objectStore("games").delete(id),
    transaction.objectStore("hands").delete(handsOf(id)),
    transaction.done,
  ]);
}

/** Each step reads and writes the game in one transaction, so that two tabs can play it at once. */
export function soloStore(id: string): LocalStore {
  const otherTabs = new BroadcastChannel(`dalmuti-solo:${id}`);
  return {
    async change(step) {
      const transaction = (await database()).transaction(["games", "hands"], "readwrite");
      const games = transaction.objectStore("games");
      const game = await games.get(id);
      if (!game) throw new Error("This game has been deleted.");
      const { table } = game;
      const outcome = step(table);
      if (outcome.ok && outcome.entry) {
        const { entry, finished } = outcome;
        await Promise.all([
          games.put({ id, playedAt: entry.at, table }),
          finished && transaction.objectStore("hands").put(finished, [id, finished.summary.number]),
          transaction.done,
        ]);
        otherTabs.postMessage(null);
      }
      return { table, outcome };
    },
    onChange(listener) {
      otherTabs.onmessage = listener;
    },
    hands: async () => (await (await database()).getAll("hands", handsOf(id))).map(({ summary }) => summary),
    record: async (number) => (await (await database()).get("hands", [id, number]))?.record ?? null,
    close: () => otherTabs.close(),
  };
}
