// The pauses in a hand alone with five bots: npx tsx bench/waiting.ts
import { bots } from "../src/bots/index.ts";
import { playerView } from "../src/table/wire/player-view.ts";
import type { DealtView } from "../src/table/wire/view.ts";
import { pauseBefore } from "../src/web/play/turn/pauses.ts";
import { Evening } from "../test/support/evening.ts";
import { percentile, report } from "./figures.ts";

const HANDS = 1000;

// By the table's own clock, with a player who takes no time and never skips to the result.
const evening = new Evening(["Ada"], { bots: 5 }).deal();
evening.bot = bots.medium;
const seconds = Array.from({ length: HANDS }, (_, hand) => {
  const start = evening.now;
  evening.playUntil(({ stage, hand: shown }) => {
    if (stage !== "over" && evening.waitingFor.includes("Ada")) {
      const table = evening.sees("Ada") as DealtView;
      if (playerView(table)!.legalMoves.every(({ type }) => type === "pass"))
        evening.now += pauseBefore(table, true);
    }
    return stage === "over" && shown!.number === hand + 1;
  });
  return (evening.now - start) / 1000;
});
report("Seconds of pauses in a hand, median", percentile(seconds, 0.5), { atMost: 25 });
report(`  longest of ${HANDS}`, Math.max(...seconds));
