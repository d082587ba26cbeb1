import { once, setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { DEALS_A_HEAT, type Match, type Places, playHeatAsking, standing } from "../../lab/arena.ts";
import { verdictOn } from "../../lab/estimates.ts";
import { showProgress } from "../output/progress.ts";
import { counted, t } from "../output/words.ts";
import { type TimeLimits, withEntrants } from "./bots/command-bot.ts";
import { kindOf } from "./bots/named.ts";
import { newSlate, watch } from "./bots/watch.ts";

export interface ArenaOptions extends Match, TimeLimits {
  bot: string;
  field: string;
  deals: number;
  json?: boolean;
}

/** Plays a heat, and then the next that it is given. */
type Lane = (heat: number, deals: number) => Promise<Places>;

export async function arena({ json, ...options }: ArenaOptions): Promise<void> {
  const { bot, field, players, deals } = options;
  const threadsWillDo = [bot, field].map(kindOf).every((kind) => kind === "level" || kind === "module");
  const result = standing(await (threadsWillDo ? inWorkers(options) : withCommands(options)), players);
  const par = (players + 1) / 2;
  if (json) return console.log(JSON.stringify({ ...result, par, ...options }));
  const verdict = t(`arena.verdict.${verdictOn({ value: result.meanPlace - par, margin: result.margin95 })}`);
  const place = `${result.meanPlace.toFixed(3)} ±${result.margin95.toFixed(3)}`;
  console.log(t("arena.heading", { bot, others: players - 1, field, deals: counted(deals, "deal") }));
  console.log(t("arena.result", { place, verdict, par }));
}

function withCommands(options: ArenaOptions): Promise<Places[]> {
  return withEntrants([options.bot, options.field], options, "inherit", ([bot, field]) =>
    playHeats(options.deals, [(heat, deals) => playHeatAsking(bot!, field!, options, heat, deals)]),
  );
}

async function inWorkers(options: ArenaOptions): Promise<Places[]> {
  // Only the first fault is reported.
  const trouble = new AbortController();
  const { signal } = trouble;
  const count = Math.min(Math.ceil(options.deals / DEALS_A_HEAT), availableParallelism());
  setMaxListeners(count, signal);
  const workers = Array.from({ length: count }, () => {
    const slate = newSlate();
    const worker = new Worker(new URL("arena-worker.js", import.meta.url), {
      workerData: { options, slate },
      stdout: true,
    });
    // What a bot prints must not spoil the JSON.
    worker.stdout.pipe(process.stderr);
    const stopWatching = watch(slate, options, (error) => trouble.abort(error));
    return worker
      .on("error", (error) => trouble.abort(error))
      .on("exit", (status) => {
        stopWatching();
        trouble.abort(new Error(`A module exited with status ${status} before the last deal.`));
      });
  });
  const laneOf =
    (worker: Worker): Lane =>
    async (heat, deals) => {
      worker.postMessage({ heat, deals });
      return (await once(worker, "message", { signal }))[0];
    };
  try {
    return await playHeats(options.deals, workers.map(laneOf));
  } catch (error) {
    throw signal.reason ?? error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

async function playHeats(total: number, lanes: Lane[]): Promise<Places[]> {
  const heats: Places[] = [];
  const progress = showProgress(total, "deals");
  let next = 0;
  let done = 0;
  const run = async (lane: Lane): Promise<void> => {
    for (let heat = next++; heat * DEALS_A_HEAT < total; heat = next++) {
      const deals = Math.min(DEALS_A_HEAT, total - heat * DEALS_A_HEAT);
      heats[heat] = await lane(heat, deals);
      done += deals;
      progress.update(done);
    }
  };
  await Promise.all(lanes.map(run)).finally(progress.stop);
  return heats;
}
