// The thread that asks a bot for `at-hand.ts`, which is blocked until it has an outcome.
import { parentPort, workerData } from "node:worker_threads";
import type { View } from "../../../rules/view.ts";
import { NoSuchBot } from "../../options/lab-options.ts";
import type { Errand, Outcome, Report } from "./at-hand.ts";
import { CommandBot } from "./command-bot.ts";

const { name, limits, port, isReady }: Errand = workerData;
// This thread's own standard error would wait for the blocked one, so the bot's goes with each outcome.
let errors = "";
const echo = (text: string): unknown => (errors += text);
const bot = new CommandBot(name, { ...limits, echo, interrupted: new AbortController().signal });

function report(outcome?: Outcome): void {
  port.postMessage({ outcome, errors } satisfies Report);
  errors = "";
  Atomics.store(isReady, 0, 1);
  Atomics.notify(isReady, 0);
}

port.on("message", async (view: View | null) => {
  if (view === null) {
    await bot.stop().finally(report);
    return port.close();
  }
  const outcome = await bot.ask(view).then<Outcome, Outcome>(
    (move) => ({ chosen: view.legalMoves.indexOf(move) }),
    (error: Error) => ({ trouble: error.message, isNoBot: error instanceof NoSuchBot }),
  );
  report(outcome);
});
parentPort!.postMessage("ready");
