import { besideBots, type OurTable } from "../../lab/our-table/beside-bots.ts";
import { type Contents, readOutcomes } from "../../lab/our-table/files.ts";
import { type Outcome, ourHands } from "../../lab/our-table/hands.ts";
import { sourcesOf } from "./files.ts";

/** `table` is null where there is nothing to sum up: no finished hand, or a single record. */
export type Filed = { contents: Contents; table: OurTable | null } | "tooMany" | "unreadable";

async function read(files: File[]): Promise<Filed> {
  const found = await readOutcomes(sourcesOf(files)).catch(() => "unreadable" as const);
  if (found === null || found === "unreadable") return found ?? "tooMany";
  const { outcomes, ...contents } = found;
  const isSummary = outcomes.length > 0 && contents.records > 1;
  return { contents, table: isSummary ? await besideBots(ourHands(outcomes)) : null };
}

// Outcomes are answered with an `OurTable`, and files with what is `Filed` in them.
addEventListener("message", ({ data }: MessageEvent<{ outcomes: Outcome[] } | { files: File[] }>) => {
  const answer = "files" in data ? read(data.files) : besideBots(ourHands(data.outcomes));
  answer.then((report) => postMessage(report), reportError);
});
