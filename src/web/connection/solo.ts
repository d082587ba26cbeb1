import type { Level } from "../../bots/levels.ts";
import { promptOf } from "../../table/state/prompt.ts";
import type { Settings } from "../../table/state/settings.ts";
import { newTable } from "../../table/state/table.ts";
import type { Command } from "../../table/wire/commands.ts";
import { viewFor } from "../../table/wire/update.ts";
import { newSecret } from "../platform/random.ts";
import { company, humans, isOnDevice } from "./company.ts";
import type { NewConnection } from "./connection.ts";
import { executeLocally, LOCAL_KEY, localConnection } from "./local.ts";
import { ownFace } from "./own-name.ts";
import { thinkInWorker } from "./solo-bots.ts";
import { addGame, findGame, gamesById, soloStore } from "./solo-store.ts";

export interface SoloSetup {
  name: string;
  /** The other people on this device. */
  others?: string[];
  /** People and bots together. */
  players: number;
  level: Level;
  settings?: Partial<Settings>;
}

export interface SoloListing {
  id: string;
  playedAt: number;
  people: string[];
  bots: number;
  hand: number;
  /** It waits for a person. */
  yourTurn: boolean;
}

/**
 * Seats the people among bots, deals the first hand and returns the game's id. A refused name is thrown,
 * with the `Refusal` as its cause.
 */
export async function startSolo({ name, others = [], players, level, settings }: SoloSetup): Promise<string> {
  const table = newTable();
  const face = ownFace.peek();
  const commands: Command[] = [
    { type: "join", name },
    ...(face === null ? [] : [{ type: "face", face } as const]),
    ...others.map((name) => ({ type: "add-person", name }) as const),
    { type: "configure", settings: { hints: true, ...settings } },
    ...Array.from({ length: players - 1 - others.length }, () => ({ type: "add-bot", level }) as const),
    { type: "start", prompt: promptOf(table) },
  ];
  for (const command of commands) {
    const outcome = executeLocally(table, command);
    if (!outcome.ok) throw new Error(outcome.message, { cause: outcome });
  }
  const id = newSecret().slice(0, 8);
  await addGame({ id, playedAt: Date.now(), table });
  return id;
}

export async function openSolo(id: string): Promise<NewConnection | "missing" | "unreadable"> {
  const found = await findGame(id);
  return typeof found === "string" ? found : localConnection(soloStore(id), thinkInWorker);
}

/** Of a game that can't be read, only the id is known. */
export async function listSolo(): Promise<(SoloListing | { id: string })[]> {
  return (await gamesById()).map(([id, game]) => {
    if (game === null) return { id };
    const view = viewFor(game.table, LOCAL_KEY, game.playedAt);
    const people = humans(view.room).map(({ name }) => name);
    return {
      id,
      playedAt: game.playedAt,
      people,
      bots: company(view.room).length - people.length,
      hand: view.hand!.number,
      yourTurn: view.stage !== "over" && view.waitingFor.some((person) => isOnDevice(view, person)),
    };
  });
}
