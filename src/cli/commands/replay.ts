import type { Command } from "commander";

export function addTo(program: Command): void {
  program
    .command("replay")
    .description("check and narrate recorded hands")
    .argument("<file>", "one JSON record, or JSON Lines of records")
    .option("--json", "print a line of JSON for each record instead of its story")
    .addHelpText(
      "after",
      `
A name may have 10,000 characters, a record a million, and a file any number of records.
The exit status is 1 if any record is refused.

Example:
  dalmuti replay hand.json`,
    )
    .action(async (file: string, { json = false }: { json?: boolean }) => {
      const { replayFile } = await import("../run/replay-file.ts");
      await replayFile(file, json);
    });
}
