import { randomInt } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Match } from "../../lab/arena.ts";
import { type Entrant, FAULTS_TO_FORFEIT, type Fault } from "../../lab/entrants.ts";
import { type Standing, Tournament } from "../../lab/tournament.ts";
import { ordinal } from "../../records/narration.ts";
import { type HandRecord, MAX_NAME_LENGTH, RECORD_FORMAT } from "../../records/record.ts";
import { rulesOf } from "../../rules/options.ts";
import { columns, printableJson, printableName } from "../../text/terminal.ts";
import { print } from "../output/output.ts";
import { showProgress } from "../output/progress.ts";
import { playAndSave, type Saving } from "../output/save.ts";
import { counted, rulesInWords, t } from "../output/words.ts";
import { type TimeLimits, withEntrants } from "./bots/command-bot.ts";
import { untilInterrupted } from "./interruption.ts";

interface Contest extends Match, TimeLimits {
  deals: number;
}

export type TournamentOptions = Omit<Contest, "seed"> & Saving & { seed?: number; json?: boolean };

type Row = Omit<Standing, "entrant"> & {
  bot: string;
  firstFault?: Pick<Fault, "what" | "view" | "error" | "advice">;
};

export function tournament(
  bots: string[],
  { json, records, force, ...given }: TournamentOptions,
): Promise<void> {
  // Whoever knows the seed knows the deals.
  const options: Contest = { ...given, seed: given.seed ?? randomInt(2 ** 32) };
  return untilInterrupted(async (interrupted) => {
    const result = await withEntrants(bots, { ...options, interrupted }, (entrants) =>
      play(bots, entrants, options, { records, force }, interrupted),
    );
    if (!result) return;
    const { standings, hands } = result;
    const total = options.deals * bots.length;
    if (hands < total) console.error(t("interrupted", { done: hands, total: counted(total, "hand") }));
    if (hands === 0) return;
    const par = (options.players + 1) / 2;
    const report = { standings, par, ...options, hands, interrupted: hands < total || undefined };
    await print([`${json ? printableJson(report) : table(standings, par, options, hands, total)}\n`]);
  });
}

/** Null if the records' reader went away before the end. */
async function play(
  bots: string[],
  entrants: Entrant[],
  options: Contest,
  saving: Saving,
  interrupted: AbortSignal,
): Promise<{ standings: Row[]; hands: number } | null> {
  const rules = rulesOf(options);
  const progress = showProgress(options.deals * bots.length, "hands");
  const firstFaults: Row["firstFault"][] = [];
  const contest = new Tournament(
    entrants,
    options,
    (entrant, { what, view, error, advice, message }, faults) => {
      firstFaults[entrant] ??= { what, view, error, advice };
      if (faults === 1) progress.say(t("tournament.fault", { fault: message }));
      if (faults === FAULTS_TO_FORFEIT)
        progress.say(t("tournament.forfeits", { bot: bots[entrant], faults }));
    },
  );

  let played = 0;

  /** Plays every hand, and yields its record if one is wanted. */
  async function* hands(): AsyncGenerator<string> {
    try {
      for await (const { deal, lots, seated, moves } of contest.play()) {
        progress.update(++played);
        const players = seated.map((entrant) => bots[entrant]!.slice(0, MAX_NAME_LENGTH));
        const record: HandRecord = { format: RECORD_FORMAT, rules, players, deal, lots, moves };
        if (saving.records !== undefined) yield `${printableJson(record)}\n`;
        // Ctrl-C is heard only between tasks, and levels alone would leave no gap.
        await setImmediate();
        if (interrupted.aborted) break;
      }
    } catch (error) {
      if (!interrupted.aborted) throw error;
    }
    progress.stop();
  }

  if (!(await playAndSave(hands(), saving, interrupted).finally(progress.stop))) return null;
  const standings = contest.standings().map(({ entrant, ...standing }) => ({
    bot: bots[entrant]!,
    ...standing,
    firstFault: firstFaults[entrant],
  }));
  return { standings, hands: played };
}

function table(standings: Row[], par: number, options: Contest, hands: number, total: number): string {
  const rows = standings.map(({ bot, meanPlace, margin95, faults, forfeited }) => [
    ordinal(standings.findIndex((row) => row.meanPlace === meanPlace)),
    printableName(bot),
    `${meanPlace.toFixed(2)} ±${margin95.toFixed(2)}`,
    String(faults),
    forfeited ? t("tournament.forfeited") : "",
  ]);
  return [
    t(hands < total ? "tournament.soFar" : "tournament.heading", {
      ...options,
      hands: counted(hands, "hand"),
      deals: counted(options.deals, "deal"),
      rules: rulesInWords(options),
    }),
    columns([["", t("tournament.bot"), t("meanPlace"), t("tournament.faults"), ""], ...rows], 2),
    t("tournament.margins", { par }),
  ].join("\n\n");
}
