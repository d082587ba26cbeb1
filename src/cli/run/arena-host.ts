// One lane of the arena. It is a process, so that whatever a module starts can be ended with it, and it plays on a
// thread, so that it can still speak when a module loops.
import { Worker } from "node:worker_threads";
import type { Places } from "../../lab/arena.ts";
import type { ArenaOptions } from "./arena.ts";
import { newSlate, watch } from "./bots/watch.ts";

export type Report = { places: Places } | { trouble: string };

const options: ArenaOptions = JSON.parse(process.argv[2]!);
// The arena stops listening at the first trouble.
const report = (message: Report): unknown => process.send!(message, () => {});
const fail = (error: unknown): unknown =>
  report({ trouble: error instanceof Error ? error.message : `${error}` });

const slate = newSlate();
const stopWatching = watch(slate, options, fail);
const worker = new Worker(new URL("arena-worker.js", import.meta.url), { workerData: { options, slate } })
  .on("message", (places: Places) => report({ places }))
  .on("error", fail)
  .on("exit", (status) => {
    stopWatching();
    fail(`A module exited with status ${status} before the last deal.`);
  });
process.on("message", (heat) => worker.postMessage(heat)).on("disconnect", () => worker.terminate());
