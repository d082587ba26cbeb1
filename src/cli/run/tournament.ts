import { setImmediate } from "node:timers/promises";
import type { Match } from "../../lab/arena.ts";
import type { Entrant, Fault } from "../../lab/entrants.ts";
import { FAULTS_TO_FORFEIT, type Standing, Tournament } from "../../lab/tournament.ts";
import { ordinal } from "../../records/narration.ts";
import { type HandRecord, RECORD_FORMAT } from "../../records/record.ts";
import { columns, printable } from "../../text/terminal.ts";
import { print } from "../output/output.ts";
import { showProgress } from "../output/progress.ts";
import { save } from "../output/save.ts";
import { counted, rulesInWords, t } from "../output/words.ts";
import { type TimeLimits, withEntrants } from "./bots/command-bot.ts";

export interface TournamentOptions extends Match, TimeLimits {
  deals: number;
  records?: string;
  json?: boolean;
}

type Row = Omit<Standing, "entrant"> & {
  bot: string;
  firstFault?: Pick<Fault, "what" | "view" | "error" | "advice">;
};

export async function tournament(
  bots: string[],
  { json, records, ...options }: TournamentOptions,
): Promise<void> {
  const standings = await withEntrants(bots, options, "pipe", (entrants) =>
    play(bots, entrants, options, records),
  );
  if (!standings) return;
  const par = (options.players + 1) / 2;
  await print([
    `${json ? JSON.stringify({ standings, par, ...options }) : table(standings, par, options)}\n`,
  ]);
}

/** Null if the records' reader went away before the end. */
async function play(
  bots: string[],
  entrants: Entrant[],
  options: TournamentOptions,
  records?: string,
): Promise<Row[] | null> {
  const rules = { taxes: options.taxes, highestRank: options.highestRank };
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

  /** Plays every hand, and yields its record if one is wanted. */
  async function* hands(): AsyncGenerator<string> {
    let played = 0;
    for await (const { deal, seated, moves } of contest.play()) {
      progress.update(++played);
      // Ctrl-C is heard only between tasks, and levels alone would leave no gap.
      await setImmediate();
      if (records === undefined) continue;
      const players = seated.map((entrant) => bots[entrant]!);
      yield `${JSON.stringify({ format: RECORD_FORMAT, rules, players, deal, moves } satisfies HandRecord)}\n`;
    }
    progress.stop();
  }

  try {
    if (records === undefined) await hands().next();
    else if (!(await save(records, hands()))) return null;
  } finally {
    progress.stop();
  }
  return contest.standings().map(({ entrant, ...standing }) => ({
    bot: bots[entrant]!,
    ...standing,
    firstFault: firstFaults[entrant],
  }));
}

function table(standings: Row[], par: number, options: TournamentOptions): string {
  const rows = standings.map(({ bot, meanPlace, margin95, faults, forfeited }) => [
    ordinal(standings.findIndex((row) => row.meanPlace === meanPlace)),
    printable(bot),
    `${meanPlace.toFixed(2)} ±${margin95.toFixed(2)}`,
    String(faults),
    forfeited ? t("tournament.forfeited") : "",
  ]);
  return [
    t("tournament.heading", {
      ...options,
      deals: counted(options.deals, "deal"),
      rules: rulesInWords(options),
    }),
    columns([["", t("tournament.bot"), t("meanPlace"), t("tournament.faults"), ""], ...rows], 2),
    t("tournament.margins", { par }),
  ].join("\n\n");
}
