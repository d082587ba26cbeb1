// The thread that asks a bot for `at-hand.ts`, which is blocked until it has an outcome.
import { parentPort, workerData } from "node:worker_threads";
import type { View } from "../../../rules/view.ts";
import { NoSuchBot } from "../../options/lab-options.ts";
import type { Errand, Outcome } from "./at-hand.ts";
import { CommandBot } from "./command-bot.ts";

const { name, limits, port, isReady }: Errand = workerData;
const bot = new CommandBot(name, { ...limits, stderr: "inherit", interrupted: new AbortController().signal });

port.on("message", async (view: View | null) => {
  if (view === null) return bot.stop().finally(() => port.close());
  const outcome = await bot.ask(view).then<Outcome, Outcome>(
    (move) => ({ chosen: view.legalMoves.indexOf(move) }),
    (error: Error) => ({ trouble: error.message, isNoBot: error instanceof NoSuchBot }),
  );
  port.postMessage(outcome);
  Atomics.store(isReady, 0, 1);
  Atomics.notify(isReady, 0);
});
parentPort!.postMessage("ready");
