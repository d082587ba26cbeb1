// node:worker_threads, for a script in the executable.
import { fileURLToPath } from "node:url";
import threads, { type WorkerOptions } from "node:worker_threads";
import { START, textOf } from "./assets.ts";

export const { isMainThread, MessageChannel, parentPort, receiveMessageOnPort, workerData } = threads;

export class Worker extends threads.Worker {
  constructor(script: URL, options?: WorkerOptions) {
    super(textOf(START), { ...options, eval: true, argv: [fileURLToPath(script), ...(options?.argv ?? [])] });
  }
}
