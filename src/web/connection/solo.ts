import type { Level } from "../../bots/levels.ts";
import { isBetweenHands, promptOf } from "../../table/state/prompt.ts";
import type { Settings } from "../../table/state/settings.ts";
import { newTable } from "../../table/state/table.ts";
import type { Command } from "../../table/wire/commands.ts";
import type { Connection } from "./connection.ts";
import { executeLocally, localConnection } from "./local.ts";
import { newSecret } from "./random.ts";
import { thinkInWorker } from "./solo-bots.ts";
import { addGame, allGames, hasGame, soloStore } from "./solo-store.ts";

export { deleteGame as deleteSolo } from "./solo-store.ts";

export interface SoloSetup {
  name: string;
  players: number;
  level: Level;
  settings?: Partial<Settings>;
}

export interface SoloListing {
  id: string;
  playedAt: number;
  players: number;
  handsPlayed: number;
}

/**
 * Seats the player among bots, deals the first hand and returns the game's id. A refused name is thrown,
 * with the `Refusal` as its cause.
 */
export async function startSolo({ name, players, level, settings }: SoloSetup): Promise<string> {
  const table = newTable();
  const commands: Command[] = [
    { type: "join", name },
    { type: "configure", settings: { hints: true, ...settings } },
    ...Array.from({ length: players - 1 }, () => ({ type: "add-bot", level }) as const),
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

export async function openSolo(id: string): Promise<Connection | null> {
  return (await hasGame(id)) ? localConnection(soloStore(id), thinkInWorker) : null;
}

/** The most recently played first. */
export async function listSolo(): Promise<SoloListing[]> {
  const games = (await allGames()).sort((a, b) => b.playedAt - a.playedAt);
  return games.map(({ id, playedAt, table }) => ({
    id,
    playedAt,
    players: table.hand!.seats.length,
    handsPlayed: table.hand!.number - (isBetweenHands(table) ? 0 : 1),
  }));
}
