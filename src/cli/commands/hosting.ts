import type { Command } from "commander";
import * as serve from "./serve.ts";
import * as store from "./store.ts";
import * as tables from "./tables.ts";

/** The commands of whoever runs a server. */
export function addTo(program: Command): void {
  for (const command of [serve, tables, store]) command.addTo(program);
}
