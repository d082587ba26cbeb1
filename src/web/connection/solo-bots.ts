import type { Move } from "../../rules/moves.ts";
import type { BotTurn } from "../../table/decide/bots.ts";

/** Enough to fetch the expert's weights over a poor connection. */
const PATIENCE_MS = 10_000;

let worker: Worker | undefined;

/** Asks a bot off the page's thread. If its code can't be fetched, the table makes a plain move this once. */
export async function thinkInWorker(turn: BotTurn): Promise<Move | null> {
  return (await ask(turn).catch(() => ask(turn).catch(() => null))) ?? null;
}

/** Rejects if the worker or the bot failed to load. A worker remembers that, so the next question gets a new one. */
function ask(turn: BotTurn): Promise<Move | undefined> {
  worker ??= new Worker(new URL("./solo-bots.worker.ts", import.meta.url), { type: "module" });
  const asked = worker;
  const { port1, port2 } = new MessageChannel();
  const waiting = new AbortController();
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Move | undefined>((resolve, reject) => {
    const fail = (): void => {
      asked.terminate();
      if (worker === asked) worker = undefined;
      reject(new Error("A bot could not be loaded."));
    };
    timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
    asked.addEventListener("error", fail, { signal: waiting.signal });
    port1.onmessage = ({ data }) => (data ? resolve(data) : fail());
    asked.postMessage(turn, [port2]);
  }).finally(() => {
    clearTimeout(timer);
    waiting.abort();
    port1.close();
  });
}
