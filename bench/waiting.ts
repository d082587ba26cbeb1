// The pauses in a hand alone with five bots: npx tsx bench/waiting.ts [another checkout]
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { playerView } from "../src/table/wire/player-view.ts";
import { percentile, report } from "./figures.ts";

const HANDS = 1000;

const within = (path: string): string => resolve(process.argv[2] ?? ".", path);
const { Evening }: typeof import("../test/support/evening.ts") = await import(
  within("test/support/evening.ts")
);
const { bots }: typeof import("../src/bots/index.ts") = await import(within("src/bots/index.ts"));
// The first release's page answered nothing by itself.
const PAUSES = within("src/web/play/turn/pauses.ts");
const page: typeof import("../src/web/play/turn/pauses.ts") | null = existsSync(PAUSES)
  ? await import(PAUSES)
  : null;

// By the table's own clock, with a player who takes no time and never skips to the result.
const evening = new Evening(["Ada"], { bots: 5 }).deal();
evening.bot = bots.medium;
const seconds = Array.from({ length: HANDS }, (_, hand) => {
  const start = evening.now;
  evening.playUntil(({ stage, hand: shown }) => {
    if (page && stage !== "over" && evening.waitingFor.includes("Ada")) {
      const table = evening.sees("Ada");
      if (playerView(table)!.legalMoves.every(({ type }) => type === "pass"))
        evening.now += page.pauseBefore(table, true);
    }
    return stage === "over" && shown!.number === hand + 1;
  });
  return (evening.now - start) / 1000;
});
report("Seconds of pauses in a hand, median", percentile(seconds, 0.5), { atMost: 25 });
report(`  longest of ${HANDS}`, Math.max(...seconds));
