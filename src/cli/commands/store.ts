import type { Command } from "commander";
import { databaseUrl, dataOption } from "../options/server-options.ts";

const running = (): Promise<typeof import("../run/store.ts")> => import("../run/store.ts");

function refusePostgres(): void {
  if (databaseUrl()) throw new Error("DATABASE_URL is set. For PostgreSQL, use pg_dump and pg_restore.");
}

export function addTo(program: Command): void {
  program
    .command("backup")
    .description("copy the SQLite store to a file, even while the server runs")
    .argument("<file>", "a new file")
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) => {
      refusePostgres();
      await (await running()).runBackup(data, file);
    });

  program
    .command("restore")
    .description("make a backup the store of a folder that has none")
    .argument("<file>", "a backup")
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) => {
      refusePostgres();
      await (await running()).runRestore(file, data);
    });

  program
    .command("copy-to-postgres")
    .description("copy every table from the SQLite store to PostgreSQL, and check the copy")
    .argument("[url]", "the database (default: DATABASE_URL)")
    .addOption(dataOption())
    .action(async (given: string | undefined, { data }: { data: string }, command: Command) => {
      const url = given ?? databaseUrl() ?? "";
      if (!/^postgres(ql)?:\/\//.test(url))
        command.error(
          "error: name the database by an address that starts with postgres://, or set DATABASE_URL.",
        );
      await (await running()).runCopy(data, url);
    });
}
