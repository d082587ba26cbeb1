// The pauses in a hand, alone with five bots and among six people: npx tsx bench/waiting.ts
import { bots } from "../src/bots/index.ts";
import type { Entry } from "../src/table/fold/events.ts";
import { answerWith, playerView } from "../src/table/wire/player-view.ts";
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

// Six people who play as `medium` does, with no option set. A pass that the table leaves to the page waits there.
const six = new Evening(["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay"]).deal();
const opened = six.now;
let byPages = 0;
while (six.finished.length < HANDS) {
  const [name] = six.waitingFor;
  if (!name) {
    six.tick();
    continue;
  }
  const table = six.sees(name) as DealtView;
  const view = playerView(table)!;
  if (view.legalMoves.length === 1 && view.legalMoves[0]!.type === "pass") {
    six.now += pauseBefore(table, false);
    byPages++;
  }
  if (view.legalMoves.length === 0) six.answers(name);
  else six.does(name, answerWith(bots.medium(view, six.random), table.prompt));
}
const byTable = six.log.flatMap((entry) => (JSON.parse(entry) as Entry).events.slice(1));
report(
  "Among six, passes a hand that the table makes",
  byTable.filter(({ type }) => type === "moved").length / HANDS,
);
report("  other forced passes", byPages / HANDS);
report("  seconds that they all take", (six.now - opened) / 1000 / HANDS, { atMost: 15 });
