// Plays the heats that it is sent, one at a time.
import { parentPort, workerData } from "node:worker_threads";
import { levelNamed } from "../../bots/levels.ts";
import { loadBot } from "../../bots/load.ts";
import { playHeat } from "../../lab/arena.ts";
import { refereed } from "../../lab/entrants.ts";
import type { Bot } from "../../rules/playout.ts";
import type { ArenaOptions } from "./arena.ts";
import { importBot } from "./bots/named.ts";
import { noteTaker, type Slate } from "./bots/watch.ts";

const { options, slate }: { options: ArenaOptions; slate: Slate } = workerData;
const note = noteTaker(slate);

async function load(name: string): Promise<Bot> {
  const level = levelNamed(name);
  if (level) return loadBot(level);
  note({ name });
  const bot = refereed(await importBot(name), name);
  note(null);
  return (view, random) => {
    note({ name, view });
    const move = bot(view, random);
    note(null);
    return move;
  };
}

const bot = await load(options.bot);
const field = await load(options.field);
parentPort!.on("message", ({ heat, deals }: { heat: number; deals: number }) =>
  parentPort!.postMessage(playHeat(bot, field, options, heat, deals)),
);
