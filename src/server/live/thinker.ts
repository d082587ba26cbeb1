// One of the threads of `Thinkers`.
import { parentPort } from "node:worker_threads";
import { expert } from "../../bots/expert.ts";
import type { View } from "../../rules/view.ts";
import { random } from "./world.ts";

parentPort!.on("message", (view: View) => parentPort!.postMessage(expert(view, random)));
