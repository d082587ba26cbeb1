#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { printableLines } from "../text/terminal.ts";
import * as arena from "./commands/arena.ts";
import * as join from "./commands/join.ts";
import * as lab from "./commands/lab.ts";
import * as puzzles from "./commands/puzzles.ts";
import * as replay from "./commands/replay.ts";
import * as serve from "./commands/serve.ts";
import * as simulate from "./commands/simulate.ts";
import * as store from "./commands/store.ts";
import * as tables from "./commands/tables.ts";
import * as tournament from "./commands/tournament.ts";
import { NoSuchBot } from "./options/lab-options.ts";
import { isDoubleClick, keepOnScreen } from "./run/desktop.ts";

const { version, description } = createRequire(import.meta.url)("../../package.json");
const program = new Command("dalmuti")
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(printableLines(text)) });

for (const command of [serve, tables, store, replay, simulate, arena, tournament, join, puzzles, lab])
  command.addTo(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already said what was wrong with the call.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    const cause = printableLines(error instanceof Error ? error.message : String(error));
    console.error(`error: ${cause}`);
    process.exitCode = error instanceof NoSuchBot ? 2 : 1;
    if (isDoubleClick()) await keepOnScreen(cause);
  }
}
