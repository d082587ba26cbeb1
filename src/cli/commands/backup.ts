import type { Command } from "commander";
import { databaseUrl, dataOption } from "../options/server-options.ts";
import { counted } from "../output/words.ts";

const copying = (): Promise<typeof import("../../server/store/backup.ts")> => {
  if (databaseUrl()) throw new Error("DATABASE_URL is set. For PostgreSQL, use pg_dump and pg_restore.");
  return import("../../server/store/backup.ts");
};

export function addTo(program: Command): void {
  program
    .command("backup")
    .description("copy the SQLite store to a file, even while the server runs")
    .argument("<file>", "a new file")
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) => {
      console.log(`Copied ${counted((await copying()).backUp(data, file), "table")} to ${file}.`);
    });

  program
    .command("restore")
    .description("make a backup the store of a folder that has none")
    .argument("<file>", "a backup")
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) => {
      console.log(`Restored ${counted((await copying()).restore(file, data), "table")} to ${data}.`);
    });
}
