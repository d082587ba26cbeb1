import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Outcome } from "../../table/decide/execute.ts";
import type { FinishedHand } from "../../table/state/summary.ts";
import { SNAPSHOT_VERSION, type Table } from "../../table/state/table.ts";
import { upgradeTable } from "../../table/state/upgrade.ts";
import { viewFor } from "../../table/wire/update.ts";
import { reportAccess, reportSave } from "../storage/saving.ts";
import { LOCAL_KEY, type LocalStore } from "./local.ts";

export interface SoloGame {
  id: string;
  playedAt: number;
  table: Table;
  /** The numbers of the latest hands in which a hint was asked for. */
  hinted?: number[];
}

export const HINTS_REMEMBERED = 50;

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

let opening: Promise<Database> | undefined;

/** Games that storage would not take, with their hands since. They play on, and are saved if it relents. */
const unsaved = new Map<string, Change>();

/** It has the version of the tables in it, so that an older page in another tab gives way. */
async function open(): Promise<Database> {
  return openDB<SoloSchema>("dalmuti-solo", SNAPSHOT_VERSION, {
    upgrade(db, oldVersion) {
      if (oldVersion > 0) return;
      db.createObjectStore("games", { keyPath: "id" });
      db.createObjectStore("hands");
    },
    // A newer release is waiting to upgrade the database in another tab.
    blocking: () => location.reload(),
  });
}

/** Each game is upgraded as it is read, so that one which fails stays as it is and costs no other. */
function upgraded(game: SoloGame | undefined): SoloGame | undefined {
  return game && { ...game, table: upgradeTable(game.table) };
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
      const changed = change(upgraded(await transaction.objectStore("games").get(id)));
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
    reportSave(game.id, true);
  } catch {
    reportSave(game.id, false);
  }
}

export function addGame(game: SoloGame): Promise<void> {
  return save(game, []);
}

/** Null if the game is there, but can't be read. */
async function readGame(id: string): Promise<SoloGame | null> {
  try {
    const game = unsaved.get(id)?.game ?? upgraded(await inDatabase((db) => db.get("games", id)))!;
    // Making a view reads most of a table.
    return viewFor(game.table, LOCAL_KEY, game.playedAt).hand ? game : null;
  } catch (error) {
    console.error(error);
    return null;
  }
}

async function gameIds(): Promise<string[]> {
  const saved = await inDatabase((db) => db.getAllKeys("games")).catch(() => null);
  reportAccess("database", saved !== null);
  return [...new Set([...(saved ?? []), ...unsaved.keys()])];
}

export async function findGame(id: string): Promise<SoloGame | "missing" | "unreadable"> {
  return (await gameIds()).includes(id) ? ((await readGame(id)) ?? "unreadable") : "missing";
}

/** Each game by its id, with null for one that can't be read. */
export async function gamesById(): Promise<[id: string, game: SoloGame | null][]> {
  return Promise.all((await gameIds()).map(async (id) => [id, await readGame(id)]));
}

/** Those that can be read. */
export async function allGames(): Promise<SoloGame[]> {
  return (await gamesById()).flatMap(([, game]) => game ?? []);
}

export async function deleteSolo(id: string): Promise<void> {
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
  reportSave(id, true);
}

function withHint(game: SoloGame): SoloGame {
  const hinted = new Set([...(game.hinted ?? []), game.table.hand!.number]);
  return { ...game, hinted: [...hinted].slice(-HINTS_REMEMBERED) };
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

  async function change(step: (table: Table) => Outcome, isHint = false): ReturnType<LocalStore["change"]> {
    let done: { game: SoloGame; outcome: Outcome } | undefined;
    const take = (game?: SoloGame): Change | null => {
      done = game && { game: isHint ? withHint(game) : game, outcome: step(game.table) };
      if (!done?.outcome.ok || !(done.outcome.entry || isHint)) return null;
      const { entry, finished } = done.outcome;
      return {
        game: { ...done.game, playedAt: entry?.at ?? done.game.playedAt },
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
    latest = { ...done.game, playedAt: Date.now() };
    if (done.outcome.ok && done.outcome.entry) otherTabs?.postMessage(null);
    return { table: done.game.table, outcome: done.outcome };
  }

  return {
    change,
    noteHint: () => void change(() => ({ ok: true, entry: null, finished: null }), true).catch(console.error),
    onChange(listener) {
      if (otherTabs) otherTabs.onmessage = listener;
    },
    hands: async () => (await hands()).map(({ summary }) => summary),
    record: async (number) => (await hands(number))[0]?.record ?? null,
    records: async () => (await hands()).map(({ summary, record }) => ({ number: summary.number, record })),
    close: () => otherTabs?.close(),
  };
}
