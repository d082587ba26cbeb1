// A study plays hands within hands, and can't stop to wait. So a thread asks someone's bot, while this one blocks.
import { once } from "node:events";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { levelNamed } from "../../../bots/levels.ts";
import { loadQuickBot } from "../../../bots/load.ts";
import type { Bot } from "../../../rules/playout.ts";
import type { View } from "../../../rules/view.ts";
import { NoSuchBot } from "../../options/lab-options.ts";
import type { TimeLimits } from "./command-bot.ts";
import { toTerminal } from "./session.ts";

type Limits = TimeLimits & { seed: number };

export interface Errand {
  name: string;
  limits: Limits;
  /** Takes views, and null at the end. */
  port: MessagePort;
  /** Set to 1 once a report is on the port. */
  isReady: Int32Array;
}

export type Outcome = { chosen: number } | { trouble: string; isNoBot: boolean };

/** The last has no outcome. */
export interface Report {
  outcome?: Outcome;
  /** What the bot has written to standard error since the one before. */
  errors: string;
}

/** Gives `study` a way to load any bot by its name, and leaves none running. A bot's first fault is thrown. */
export async function withBotsAtHand<Result>(
  { moveTime, startTime, seed }: Limits,
  study: (load: (name: string) => Promise<Bot>) => Promise<Result>,
): Promise<Result> {
  const started = new Map<string, ReturnType<typeof start>>();
  try {
    return await study(async (name) => {
      const level = levelNamed(name);
      if (level) return loadQuickBot(level);
      if (!started.has(name)) started.set(name, start(name, { moveTime, startTime, seed }));
      return (await started.get(name)!).bot;
    });
  } finally {
    await Promise.allSettled([...started.values()].map(async (one) => (await one).stop()));
  }
}

async function start(name: string, limits: Limits): Promise<{ bot: Bot; stop(): Promise<unknown> }> {
  const { port1: here, port2: port } = new MessageChannel();
  const isReady = new Int32Array(new SharedArrayBuffer(4));
  const workerData: Errand = { name, limits, port, isReady };
  const worker = new Worker(new URL("at-hand-worker.js", import.meta.url), {
    workerData,
    transferList: [port],
  });
  await once(worker, "message");
  const ask = (view: View | null): Outcome | undefined => {
    Atomics.store(isReady, 0, 0);
    here.postMessage(view);
    while (Atomics.load(isReady, 0) === 0) Atomics.wait(isReady, 0, 0);
    const { outcome, errors }: Report = receiveMessageOnPort(here)!.message;
    if (errors) toTerminal(errors);
    return outcome;
  };
  return {
    bot(view) {
      const outcome = ask(view)!;
      if ("chosen" in outcome) return view.legalMoves[outcome.chosen]!;
      throw new (outcome.isNoBot ? NoSuchBot : Error)(outcome.trouble);
    },
    async stop() {
      ask(null);
      await once(worker, "exit");
    },
  };
}
