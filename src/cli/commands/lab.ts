import { type Command, Option } from "commander";
import type { Level } from "../../bots/levels.ts";
import type { MobilityOptions } from "../../lab/mobility.ts";
import { COMPARISONS, canCompare } from "../../lab/scenarios.ts";
import type { StrategyOptions } from "../../lab/strategy.ts";
import { DEFAULTS, LIMITS } from "../../lab/study.ts";
import { wholeNumber } from "../options/arguments.ts";
import { A_BOT, botList, botName, PATIENT, withTimeLimits } from "../options/lab-options.ts";
import { withRules } from "../options/rule-options.ts";
import type { Format } from "../output/study.ts";
import type { TimeLimits } from "../run/bots/command-bot.ts";

const studies = (): Promise<typeof import("../run/studies.ts")> => import("../run/studies.ts");

export function addTo(program: Command): void {
  const lab = program
    .command("lab")
    .description("study the game: mobility, seating, strategy or our-table")
    .usage("<study> [options]");

  withTable(withRules(lab.command("mobility")), DEFAULTS.mobility)
    .description("how players move from rank to rank, and why the top stays on top")
    .addOption(new Option("--compare <what>", "set other tables beside this one").choices(COMPARISONS))
    .addHelpText(
      "after",
      `
Comparisons:
  causes    how much is the taxes, and how much is leading first
  cheating  which crooked deals pay the Greater Peon, who deals
  skill     how far a lone player's skill makes up for birth
  sizes     3 to 12 players
  bots      every level
  rules     each house rule that changes the play, one at a time
  standard  the standard game, beside the rules that you give`,
    )
    .action(async ({ json, csv, ...options }: MobilityOptions & TimeLimits & Format, command: Command) => {
      if (!canCompare(options.compare, options)) {
        command.error(
          "error: --compare causes takes the taxes and the first lead away itself. Leave out --taxes none and --first-lead.",
        );
      }
      await (await studies()).mobility(options, { json, csv });
    });

  withFormats(
    lab.command("seating").addOption(limited("--players <n>", LIMITS.seatingPlayers, DEFAULTS.players)),
  )
    .description("exactly how many people change chairs under each seating")
    .action(async (options: { players: number } & Format) =>
      (await studies()).seating(options.players, options),
    );

  withTable(withRules(lab.command("strategy"), { singleHands: true }), DEFAULTS.strategy)
    .description("what each habit costs a bot that is made to keep it")
    .action(async ({ json, csv, ...options }: StrategyOptions & TimeLimits & Format) =>
      (await studies()).strategy(options, { json, csv }),
    );

  const ourTable = lab
    .command("our-table")
    .argument("<files...>", "records of hands, each file one JSON record or JSON Lines")
    .option("--bots <bot...>", `who to compare with, each ${A_BOT} (default: easy,medium)`);
  withFormats(withTimeLimits(ourTable, PATIENT))
    .description("how often the throne was kept in these hands, beside luck and beside bots")
    .action(async (files: string[], { bots, ...options }: { bots?: string[] } & TimeLimits & Format) =>
      (await import("../run/our-table.ts")).ourTable(files, { ...options, bots: bots && botList(bots) }),
    );
}

function withTable(study: Command, defaults: { bots: Level; deals: number }): Command {
  return withFormats(
    withTimeLimits(study, PATIENT)
      .addOption(limited("--players <n>", LIMITS.players, DEFAULTS.players))
      .option("--bots <bot>", `who plays: ${A_BOT}`, botName, defaults.bots)
      .addOption(
        limited("--deals <n>", LIMITS.deals, defaults.deals, "; four times as many halve the margins"),
      )
      .addOption(limited("--seed <n>", LIMITS.seed, DEFAULTS.seed, "; the same seed gives the same result")),
  );
}

function withFormats(study: Command): Command {
  return study
    .addOption(new Option("--json", "print the result as JSON").conflicts("csv"))
    .option("--csv", "print the result as CSV");
}

function limited(
  flags: string,
  { min, max }: { min: number; max: number },
  usual: number,
  note = "",
): Option {
  return new Option(flags, `${min} to ${max}${note}`).argParser(wholeNumber(min, max)).default(usual);
}
