import type { Command } from "commander";
import * as backup from "./backup.ts";
import * as serve from "./serve.ts";
import * as tables from "./tables.ts";

/** The commands of whoever runs a server. */
export function addTo(program: Command): void {
  for (const command of [serve, tables, backup]) command.addTo(program);
}
