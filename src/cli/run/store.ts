import { backUp, type Copied, copyToPostgres, restore } from "../../server/store/copy.ts";
import type { Loss } from "../../server/store/rescue.ts";
import { counted } from "../output/words.ts";

const LOSSES: Record<Loss, string> = {
  past: "These play on from where they were, but may lack some past hands",
  latest: "These lost their latest moves, and play on from before them",
  all: "These were left out",
};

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
  const lines = Object.entries(LOSSES).flatMap(([kind, words]) => {
    const codes = damaged.filter(({ loss }) => loss === kind).map(({ code }) => code);
    return codes.length > 0 ? `${words}: ${codes.join(", ")}.` : [];
  });
  if (lines.length > 0)
    throw new Error(["The original is damaged, and so are some tables.", ...lines].join("\n"));
}
