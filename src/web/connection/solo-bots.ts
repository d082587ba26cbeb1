import type { Move } from "../../rules/moves.ts";
import type { BotTurn } from "../../table/decide/bots.ts";

/** Enough to fetch the expert's weights over a poor connection. */
const PATIENCE_MS = 10_000;

let worker: Worker | undefined;

/** Asks a bot off the page's thread. */
export function thinkInWorker(turn: BotTurn): Promise<Move | null> {
  worker ??= new Worker(new URL("./solo-bots.worker.ts", import.meta.url), { type: "module" });
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(turn, [port2]);
  return new Promise((resolve) => {
    const answer = (move: Move | null): void => {
      clearTimeout(timer);
      port1.close();
      resolve(move);
    };
    const timer = setTimeout(() => answer(null), PATIENCE_MS);
    port1.onmessage = ({ data }) => answer(data);
  });
}
