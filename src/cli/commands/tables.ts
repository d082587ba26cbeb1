import type { Command } from "commander";
import type { TablesOptions } from "../report/tables.ts";
import { databaseUrl, dataOption, portOption, publicUrlOption } from "../server-options.ts";

export function addTo(program: Command): void {
  program
    .command("tables")
    .description("list the tables, or print a one-use link to the host's seat at one")
    .argument("[code]", "the table whose host needs a link")
    .addOption(dataOption())
    .addOption(portOption())
    .addOption(publicUrlOption())
    .option("--json", "print the result as JSON")
    .action(async (code: string | undefined, options: TablesOptions) => {
      await (await import("../report/tables.ts")).tables(code, { ...options, databaseUrl: databaseUrl() });
    });
}
