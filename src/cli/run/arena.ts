import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { DEALS_A_HEAT, type Match, type Places, standing } from "../../lab/arena.ts";
import { verdictOn } from "../../lab/estimates.ts";
import { showProgress } from "../output/progress.ts";
import { counted, t } from "../output/words.ts";

export interface ArenaOptions extends Match {
  bot: string;
  field: string;
  deals: number;
  json?: boolean;
}

export async function arena({ json, ...options }: ArenaOptions): Promise<void> {
  const { bot, field, players, deals } = options;
  const result = standing(await playHeats(options), players);
  const par = (players + 1) / 2;
  if (json) return console.log(JSON.stringify({ ...result, par, ...options }));
  const verdict = t(`arena.verdict.${verdictOn({ value: result.meanPlace - par, margin: result.margin95 })}`);
  const place = `${result.meanPlace.toFixed(3)} ±${result.margin95.toFixed(3)}`;
  console.log(t("arena.heading", { bot, others: players - 1, field, deals: counted(deals, "deal") }));
  console.log(t("arena.result", { place, verdict, par }));
}

async function playHeats(options: ArenaOptions): Promise<Places[]> {
  const count = Math.ceil(options.deals / DEALS_A_HEAT);
  const heats: Places[] = [];
  const progress = showProgress(options.deals, "deals");
  const workers = Array.from({ length: Math.min(count, availableParallelism()) }, () => {
    const worker = new Worker(new URL("arena-worker.js", import.meta.url), {
      workerData: options,
      stdout: true,
    });
    // What a bot prints must not spoil the JSON.
    worker.stdout.pipe(process.stderr);
    // Only the first fault is reported.
    return worker.on("error", () => {});
  });
  let next = 0;
  let done = 0;
  try {
    await Promise.all(
      workers.map(async (worker) => {
        for (let heat = next++; heat < count; heat = next++) {
          const deals = Math.min(DEALS_A_HEAT, options.deals - heat * DEALS_A_HEAT);
          worker.postMessage({ heat, deals });
          [heats[heat]] = (await once(worker, "message")) as [Places];
          done += deals;
          progress.update(done);
        }
      }),
    );
  } finally {
    progress.stop();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return heats;
}
