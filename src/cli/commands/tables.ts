import type { Command } from "commander";
import { databaseUrl, dataOption, portOption, publicUrlOption } from "../options/server-options.ts";
import type { TablesOptions } from "../run/tables.ts";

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
      await (await import("../run/tables.ts")).tables(code, { ...options, databaseUrl: databaseUrl() });
    });

  program
    .command("delete")
    .description("delete a table for good, even while the server runs")
    .argument("<code>", "the table's code, or its invitation")
    .addOption(dataOption())
    .option("-y, --yes", "don't ask first")
    .action(async (code: string, options: { data: string; yes?: boolean }) => {
      await (await import("../run/tables.ts")).runDelete(code, { ...options, databaseUrl: databaseUrl() });
    });
}
