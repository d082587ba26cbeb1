import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Outcome } from "../../table/decide/execute.ts";
import type { FinishedHand } from "../../table/state/summary.ts";
import type { Table } from "../../table/state/table.ts";
import { upgradeTable } from "../../table/state/upgrade.ts";
import { askToKeep, storageWorks } from "../platform/storage.ts";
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

/** A game as it now stands, and the hands that it has finished since it was last saved. */
interface Change {
  game: SoloGame;
  hands: FinishedHand[];
}

type Database = IDBPDatabase<SoloSchema>;

/** Raise this with the table's `SNAPSHOT_VERSION`, so that an older page in another tab gives way. */
const DATABASE_VERSION = 2;

let opening: Promise<Database> | undefined;

/** Games that storage would not take, with their hands since. They play on, and are saved if it relents. */
const unsaved = new Map<string, Change>();

async function open(): Promise<Database> {
  return openDB<SoloSchema>("dalmuti-solo", DATABASE_VERSION, {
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
  });
}

/** Phones close the databases of pages in the background, often without a word, so a failure reopens it once. */
async function inDatabase<T>(work: (db: Database) => Promise<T>): Promise<T> {
  opening ??= open();
  const used = opening;
  try {
    return await work(await used);
  } catch {
    if (opening === used) opening = open();
    used.then((db) => db.close()).catch(() => {});
    return work(await opening);
  }
}

function handsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

/** Gives the game to `change`, and writes what that returns, all in one transaction. */
function update(id: string, change: (kept?: SoloGame) => Change | null): Promise<void> {
  return inDatabase(async (db) => {
    const transaction = db.transaction(["games", "hands"], "readwrite");
    const write = async (): Promise<unknown> => {
      const changed = change(await transaction.objectStore("games").get(id));
      if (!changed) return;
      return Promise.all([
        transaction.objectStore("games").put(changed.game),
        ...changed.hands.map((hand) => transaction.objectStore("hands").put(hand, [id, hand.summary.number])),
      ]);
    };
    await Promise.all([write(), transaction.done]);
  });
}

async function save(game: SoloGame, hands: FinishedHand[]): Promise<void> {
  const kept = { game, hands: [...(unsaved.get(game.id)?.hands ?? []), ...hands] };
  unsaved.set(game.id, kept);
  try {
    await update(game.id, () => kept);
    if (unsaved.get(game.id) === kept) unsaved.delete(game.id);
  } catch {
    storageWorks.value = false;
  }
}

export function addGame(game: SoloGame): Promise<void> {
  askToKeep();
  return save(game, []);
}

export async function hasGame(id: string): Promise<boolean> {
  return unsaved.has(id) || (await inDatabase((db) => db.count("games", id)).catch(() => 0)) > 0;
}

export async function allGames(): Promise<SoloGame[]> {
  const saved = await inDatabase((db) => db.getAll("games")).catch(() => []);
  return [...saved.filter(({ id }) => !unsaved.has(id)), ...[...unsaved.values()].map(({ game }) => game)];
}

export async function deleteGame(id: string): Promise<void> {
  const wasUnsaved = unsaved.delete(id);
  const deleting = inDatabase((db) => {
    const transaction = db.transaction(["games", "hands"], "readwrite");
    return Promise.all([
      transaction.objectStore("games").delete(id),
      transaction.objectStore("hands").delete(handsOf(id)),
      transaction.done,
    ]);
  });
  await (wasUnsaved ? deleting.catch(() => {}) : deleting);
}

/** Each step reads and writes the game in one transaction, so that two tabs can play it at once. */
export function soloStore(id: string): LocalStore {
  const otherTabs = unsaved.has(id) ? null : new BroadcastChannel(`dalmuti-solo:${id}`);
  let latest: SoloGame | undefined;

  async function hands(number?: number): Promise<FinishedHand[]> {
    const extra = unsaved
      .get(id)
      ?.hands.filter(({ summary }) => summary.number === (number ?? summary.number));
    const saved = inDatabase((db) => db.getAll("hands", number === undefined ? handsOf(id) : [id, number]));
    return extra ? [...(await saved.catch(() => [])), ...extra] : saved;
  }

  return {
    async change(step) {
      let done: { table: Table; outcome: Outcome } | undefined;
      const take = (game?: SoloGame): Change | null => {
        done = game && { table: game.table, outcome: step(game.table) };
        if (!done?.outcome.ok || !done.outcome.entry) return null;
        const { entry, finished } = done.outcome;
        return {
          game: { id, playedAt: entry.at, table: done.table },
          hands: structuredClone(finished ? [finished] : []),
        };
      };
      const saved =
        !unsaved.has(id) &&
        (await update(id, take).then(
          () => true,
          () => false,
        ));
      const changed = saved ? null : take(unsaved.get(id)?.game ?? latest);
      if (changed) await save(changed.game, changed.hands);
      if (!done) throw new Error("This game has been deleted, or can't be read.");
      latest = { id, playedAt: Date.now(), table: done.table };
      if (done.outcome.ok && done.outcome.entry) otherTabs?.postMessage(null);
      return done;
    },
    onChange(listener) {
      if (otherTabs) otherTabs.onmessage = listener;
    },
    hands: async () => (await hands()).map(({ summary }) => summary),
    record: async (number) => (await hands(number))[0]?.record ?? null,
    close: () => otherTabs?.close(),
  };
}
