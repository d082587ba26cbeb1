import type { Move } from "../../rules/moves.ts";
import type { BotTurn } from "../../table/decide/bots.ts";
import { askWorker } from "../platform/worker.ts";

/** It doubles whenever it runs out, so that the expert's weights get through the poorest connection in the end. */
let patienceMs = 10_000;
let worker: Worker | undefined;
let lastAnswer: Promise<unknown> = Promise.resolve();

/** Asks a bot off the page's thread, one question at a time. Rejects if its code can't be fetched. */
export function thinkInWorker(turn: BotTurn): Promise<Move> {
  const answer = lastAnswer.then(() => ask(turn));
  lastAnswer = answer.catch(startAfresh);
  return answer;
}

function ask(turn: BotTurn): Promise<Move> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Move>((resolve, reject) => {
    worker ??= new Worker(new URL("./solo-bots.worker.ts", import.meta.url), { type: "module" });
    askWorker(worker, turn, resolve, () => reject(new Error("A bot could not be loaded.")));
    timer = setTimeout(() => {
      patienceMs *= 2;
      reject(new Error("A bot is taking too long to load."));
    }, patienceMs);
  }).finally(() => clearTimeout(timer));
}

/** A worker remembers that a file failed to load. */
function startAfresh(): void {
  worker?.terminate();
  worker = undefined;
}
