import { once, setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { DEALS_A_HEAT, type Match, type Places, playHeatAsking, standing } from "../../lab/arena.ts";
import { sumOf, verdictOn } from "../../lab/estimates.ts";
import { printableJson, printableName } from "../../text/terminal.ts";
import { print } from "../output/output.ts";
import { showProgress } from "../output/progress.ts";
import { counted, t } from "../output/words.ts";
import type { Report } from "./arena-host.ts";
import { GRACE_MS, startChild } from "./bots/child.ts";
import { type TimeLimits, withEntrants } from "./bots/command-bot.ts";
import { kindOf } from "./bots/named.ts";
import { toTerminal } from "./bots/session.ts";
import { untilInterrupted } from "./interruption.ts";

export interface ArenaOptions extends Match, TimeLimits {
  bot: string;
  field: string;
  deals: number;
  json?: boolean;
}

/** Plays a heat, and then the next that it is given. */
type Lane = (heat: number, deals: number) => Promise<Places>;

export function arena({ json, ...options }: ArenaOptions): Promise<void> {
  return untilInterrupted(async (interrupted) => {
    const { bot, field, players } = options;
    const threadsWillDo = [bot, field].map(kindOf).every((kind) => kind === "level" || kind === "module");
    const heats = await (threadsWillDo ? onEveryCore : withCommands)(options, interrupted);
    const deals = sumOf(heats.map((heat) => heat.deals));
    const isShort = deals < options.deals;
    if (isShort) console.error(t("interrupted", { done: deals, total: counted(options.deals, "deal") }));
    if (deals === 0) return;
    const result = standing(heats, players);
    const par = (players + 1) / 2;
    if (json)
      return print([
        `${printableJson({ ...result, par, ...options, deals, interrupted: isShort || undefined })}\n`,
      ]);
    const verdict = t(
      `arena.verdict.${verdictOn({ value: result.meanPlace - par, margin: result.margin95 })}`,
    );
    const place = `${result.meanPlace.toFixed(3)} ±${result.margin95.toFixed(3)}`;
    const names = { bot: printableName(bot), field: printableName(field) };
    const heading = t("arena.heading", { ...names, others: players - 1, deals: counted(deals, "deal") });
    await print([`${heading}\n${t("arena.result", { place, verdict, par })}\n`]);
  });
}

function withCommands(options: ArenaOptions, interrupted: AbortSignal): Promise<Places[]> {
  return withEntrants(
    [options.bot, options.field],
    { ...options, echo: toTerminal, interrupted },
    ([bot, field]) =>
      playHeats(
        options.deals,
        [(heat, deals) => playHeatAsking(bot!, field!, options, heat, deals)],
        interrupted,
      ),
  );
}

async function onEveryCore(options: ArenaOptions, interrupted: AbortSignal): Promise<Places[]> {
  // Only the first fault is reported.
  const trouble = new AbortController();
  const { signal } = trouble;
  interrupted.addEventListener("abort", () => trouble.abort());
  const count = Math.min(Math.ceil(options.deals / DEALS_A_HEAT), availableParallelism());
  setMaxListeners(count, signal);
  const launch = [
    process.execPath,
    fileURLToPath(new URL("arena-host.js", import.meta.url)),
    JSON.stringify(options),
  ];
  // What a bot prints must not spoil the JSON.
  const hosts = Array.from({ length: count }, () => startChild(launch, ["ignore", 2, 2, "ipc"]));
  const lanes = hosts.map(({ process: host }): Lane => {
    host
      .on("error", (error) => trouble.abort(error))
      .on("message", (report: Report) => "trouble" in report && trouble.abort(new Error(report.trouble)))
      .on("exit", () => trouble.abort(new Error("A bot's process ended before the last deal.")));
    return async (heat, deals) => {
      host.send({ heat, deals });
      return (await once(host, "message", { signal }))[0].places;
    };
  });
  try {
    return await playHeats(options.deals, lanes, interrupted);
  } catch (error) {
    throw signal.reason ?? error;
  } finally {
    await Promise.all(
      hosts.map(async ({ process: host, kill }) => {
        if (host.connected) host.disconnect();
        await once(host, "exit", { signal: AbortSignal.timeout(GRACE_MS) }).catch(kill);
      }),
    );
  }
}

/** Gives the heats that were finished. */
async function playHeats(total: number, lanes: Lane[], interrupted: AbortSignal): Promise<Places[]> {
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
  try {
    await Promise.all(lanes.map(run));
  } catch (error) {
    if (!interrupted.aborted) throw error;
  } finally {
    progress.stop();
  }
  return heats.filter(Boolean);
}
