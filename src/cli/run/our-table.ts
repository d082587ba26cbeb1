import { ourTableCsv } from "../../lab/csv.ts";
import { besideBots } from "../../lab/our-table/beside-bots.ts";
import { MAX_RECORDS, readOutcomes } from "../../lab/our-table/files.ts";
import { MOST_PEOPLE, MOST_SETTINGS, ourHands } from "../../lab/our-table/hands.ts";
import { besideBotsReadings, leftOutReadings, ourTableSlide } from "../../lab/readings/our-table.ts";
import { ENGLISH } from "../../lab/readings/voice.ts";
import { type BotName, DEFAULTS } from "../../lab/study.ts";
import { columns, printable, printableName } from "../../text/terminal.ts";
import { type Format, indented, report } from "../output/study.ts";
import { counted, rulesInWords, t, transitionTable } from "../output/words.ts";
import { withBotsAtHand } from "./bots/at-hand.ts";
import type { TimeLimits } from "./bots/command-bot.ts";
import { faultIn, piecesOf } from "./record-files.ts";

const { say } = ENGLISH;

/** Sums up the hands that count, and throws at the end if any record was refused. */
export async function ourTable(
  files: string[],
  options: { bots?: BotName[] } & TimeLimits & Format,
): Promise<void> {
  const sources = files.map((name) => ({ name, pieces: piecesOf(name) }));
  const read = await readOutcomes(sources).finally(() =>
    Promise.all(sources.map(({ pieces }) => pieces.return())),
  );
  if (!read) throw new Error(say("ours.tooMany", { most: MAX_RECORDS }));
  const { outcomes, faults, ...counts } = read;
  for (const { file, line, number, result } of faults)
    console.error(printable(`error: ${file}: ${faultIn(result, line, number)}`));
  const leftOut = leftOutReadings(read, ENGLISH);
  if (outcomes.length === 0) throw new Error([say("ours.none"), ...leftOut].join(" "));

  const table = await withBotsAtHand({ ...options, seed: DEFAULTS.seed }, (load) =>
    besideBots(ourHands(outcomes), options.bots, load),
  );
  const { sentence, caption, bars } = ourTableSlide(table, ENGLISH);
  const people = table.people
    .slice(0, MOST_PEOPLE)
    .map(({ name, hands, wins, thrones, kept, meanPlace }) => [
      printableName(name),
      ...[hands, wins].map((count) => count.toLocaleString("en")),
      say("ours.people.keptOf", { kept, thrones }),
      meanPlace.toFixed(2),
    ]);
  await report(options, { ...counts, ...table, sentence }, ourTableCsv(table), [
    sentence,
    columns([
      ["", caption, t("study.range")],
      ...bars.map(({ name, figure, margin = "" }) => [name, figure, margin]),
    ]),
    indented([
      ...besideBotsReadings(table, ENGLISH),
      ...leftOut,
      ...(table.expertSearches === false ? [say("quickExpert")] : []),
    ]),
    columns([
      (["name", "hands", "wins", "kept", "meanPlace"] as const).map((column) => say(`ours.people.${column}`)),
      ...people,
    ]),
    ...table.settings
      .slice(0, MOST_SETTINGS)
      .flatMap(({ players, rules, hands, transitions }) => [
        t("study.setting", { hands: counted(hands, "hand"), players, rules: rulesInWords(rules) }),
        transitionTable(transitions.map((row) => row.map((count) => count.toLocaleString("en")))),
      ]),
    ...(table.people.length > MOST_PEOPLE || table.settings.length > MOST_SETTINGS
      ? [say("ours.shortened")]
      : []),
    say("ours.margins"),
  ]);
  if (counts.refused > 0)
    throw new Error(`Refused ${counts.refused} of ${counted(counts.records, "record")}.`);
}
