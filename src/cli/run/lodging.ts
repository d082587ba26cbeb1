import { randomBytes } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import getPort, { portNumbers } from "get-port";
import { z } from "zod";
import { listensEverywhere } from "../../server/reach/address.ts";
import { folderFault, makeFolder, storeError } from "../../server/store/open.ts";
import { lockFile } from "../../server/store/sqlite.ts";
import { keepPrivate } from "../../server/store/whole-file.ts";
import { USUAL_PORT } from "../options/server-options.ts";

/** Windows reserves ports by the hundred. */
const PORTS_TRIED = 300;
const LOOK_MS = 100;
/** For a game that is starting or stopping. An upgrade copies the store first. */
const PATIENCE_MS = 60_000;

const noteShape = z.object({
  ownerKey: z.string().regex(/^[\da-f]{32}$/),
  /** Taken whenever none is asked for, since browsers keep seats and progress by address. */
  port: z.int().min(1024).max(65_000),
  /** The owner's page, while the game runs. */
  page: z.url({ protocol: /^http$/ }).optional(),
});
type Note = z.infer<typeof noteShape>;

const noteFile = (data: string): string => join(data, "server.json");

/** Nothing in it is lost by starting afresh. */
function noteIn(data: string): Note {
  try {
    return noteShape.parse(JSON.parse(readFileSync(noteFile(data), "utf8")));
  } catch {
    return { ownerKey: randomBytes(16).toString("hex"), port: USUAL_PORT };
  }
}

/** The port that the game in this folder takes when none is asked for. */
export function keptPort(data: string): number {
  return noteIn(data).port;
}

/** The one game that runs from a data folder, and what it keeps there from one start to the next. */
export class Lodging {
  readonly #data: string;
  readonly #note: Note;

  private constructor(data: string) {
    this.#data = data;
    this.#note = { ...noteIn(data), page: undefined };
    this.#write();
  }

  /** Null if another game has it. It is ours until this process ends, however it does. */
  static take(data: string): Lodging | null {
    try {
      makeFolder(data);
      const lock = join(data, "server.lock");
      if (!lockFile(lock)) return null;
      keepPrivate(lock);
      return new Lodging(data);
    } catch (cause) {
      throw storeError("open", { data }, folderFault(data, cause));
    }
  }

  /** The lodging, or else the owner's page of the game that has it, once that is ready. */
  static async takeOrVisit(data: string): Promise<Lodging | string> {
    for (const until = Date.now() + PATIENCE_MS; Date.now() < until; await sleep(LOOK_MS)) {
      const found = Lodging.take(data) ?? noteIn(data).page;
      if (found) return found;
    }
    throw new Error("Dalmuti is running already, but is not ready. Close its window, and start it again.");
  }

  get ownerKey(): string {
    return this.#note.ownerKey;
  }

  /** Windows and macOS would share a port with a program that has it only at `localhost`, so each address is tried. */
  async freePort(host: string): Promise<number> {
    const port = portNumbers(this.#note.port, this.#note.port + PORTS_TRIED);
    this.#note.port = await getPort({ port, host: listensEverywhere(host) ? undefined : host });
    return this.#note.port;
  }

  /** Where a second start should lead. */
  receiveAt(page: string): void {
    this.#note.page = page;
    this.#write();
  }

  /** A second start then waits for this game to end, and takes its place. */
  vacate(): void {
    this.#note.page = undefined;
    try {
      this.#write();
    } catch {
      // Stopping matters more, and the next game clears it too.
    }
  }

  /** Never half a note, whoever reads it and however full the disk is. */
  #write(): void {
    const draft = `${noteFile(this.#data)}.draft`;
    writeFileSync(draft, JSON.stringify(this.#note), { mode: 0o600 });
    renameSync(draft, noteFile(this.#data));
  }
}
