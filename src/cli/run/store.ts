import { backUp, type Copied, copyToPostgres, restore } from "../../server/store/copy.ts";
import { counted } from "../output/words.ts";

export async function runBackup(data: string, file: string): Promise<void> {
  tell("Copied", await backUp(data, file), `to ${file}.`);
}

export async function runRestore(file: string, data: string): Promise<void> {
  tell("Restored", await restore(file, data), `to ${data}.`);
}

export async function runCopy(data: string, url: string): Promise<void> {
  const advice = "Start the server with DATABASE_URL set, and everyone has their seat.";
  tell("Copied and checked", await copyToPostgres(data, url), `to PostgreSQL. ${advice}`);
}

function tell(verb: string, { tables, damaged }: Copied, rest: string): void {
  console.log(`${verb} ${counted(tables, "table")} ${rest}`);
  if (damaged.length > 0)
    throw new Error(`The store is damaged, and these tables were left out: ${damaged.join(", ")}.`);
}
