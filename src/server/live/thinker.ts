// One of the threads of `Thinkers`.
import { constants, getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { expert } from "../../bots/expert.ts";
import type { View } from "../../rules/view.ts";

const BELOW_NORMAL = constants.priority.PRIORITY_BELOW_NORMAL;

// Where cores are short, the tables go first. Only on Linux is a priority one thread's own.
if (process.platform === "linux" && getPriority() < BELOW_NORMAL) setPriority(BELOW_NORMAL);

parentPort!.on("message", (view: View) => parentPort!.postMessage(expert(view)));
