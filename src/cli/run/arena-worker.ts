// Plays the heats that it is sent, one at a time.
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import { LEVELS } from "../../bots/levels.ts";
import { loadBot } from "../../bots/load.ts";
import { playHeat, refereed } from "../../lab/arena.ts";
import type { Bot } from "../../rules/playout.ts";
import type { ArenaOptions } from "./arena.ts";

async function load(name: string): Promise<Bot> {
  const level = LEVELS.find((level) => level === name.trim().toLowerCase());
  if (level) return loadBot(level);
  if (!existsSync(name)) throw new Error(`${name} is neither a level (${LEVELS.join(", ")}) nor a file.`);
  const module = await import(pathToFileURL(name).href).catch((error: Error) => {
    throw new Error(`Cannot load ${name}: ${error.message}`);
  });
  if (typeof module.default !== "function")
    throw new Error(`The default export of ${name} is not a function.`);
  return refereed(module.default, name);
}

const options: ArenaOptions = workerData;
const bot = await load(options.bot);
const field = await load(options.field);
parentPort!.on("message", ({ heat, deals }: { heat: number; deals: number }) =>
  parentPort!.postMessage(playHeat(bot, field, options, heat, deals)),
);
