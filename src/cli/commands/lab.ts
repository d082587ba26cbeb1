import { type Command, Option } from "commander";
import { LEVELS, type Level } from "../../bots/levels.ts";
import type { MobilityOptions } from "../../lab/mobility.ts";
import { COMPARISONS, needsTaxes } from "../../lab/scenarios.ts";
import type { StrategyOptions } from "../../lab/strategy.ts";
import { DEFAULTS, LIMITS } from "../../lab/study.ts";
import { wholeNumber } from "../options/arguments.ts";
import { withRules } from "../options/rule-options.ts";
import type { Format } from "../run/studies.ts";

const studies = (): Promise<typeof import("../run/studies.ts")> => import("../run/studies.ts");

export function addTo(program: Command): void {
  const lab = program
    .command("lab")
    .description("study the game: mobility, seating or strategy")
    .usage("<study> [options]");

  withTable(withRules(lab.command("mobility")), DEFAULTS.mobility)
    .description("how players move from rank to rank, and why the top stays on top")
    .addOption(new Option("--compare <what>", "set other tables beside this one").choices(COMPARISONS))
    .addHelpText(
      "after",
      `
Comparisons:
  causes    how much is the taxes, and how much is leading first
  skill     how far a lone player's skill makes up for birth
  cheating  whether it pays the Greater Peon to deal themselves the 1
  sizes     3 to 12 players
  bots      every level
  rules     each house rule that changes the play`,
    )
    .action(async ({ json, csv, ...options }: MobilityOptions & Format, command: Command) => {
      if (needsTaxes(options.compare) && options.taxes === "none") {
        command.error(
          `error: --compare ${options.compare} takes the taxes away itself. Leave out --taxes none.`,
        );
      }
      if (options.compare === "causes" && options.firstLead !== "dalmuti")
        command.error("error: --compare causes takes the first lead away itself. Leave out --first-lead.");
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
    .action(async ({ json, csv, ...options }: StrategyOptions & Format) =>
      (await studies()).strategy(options, { json, csv }),
    );
}

function withTable(study: Command, defaults: { bots: Level; deals: number }): Command {
  return withFormats(
    study
      .addOption(limited("--players <n>", LIMITS.players, DEFAULTS.players))
      .addOption(new Option("--bots <level>", "who plays").choices(LEVELS).default(defaults.bots))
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
