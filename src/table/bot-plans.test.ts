import { expect, test } from "vitest";
import { dealWithJesters, Evening } from "../../test/support/evening.ts";
import { botChoices } from "./decide/bots.ts";
import { nextDeadline } from "./state/deadlines.ts";

test("a tick makes forced moves unplanned, and no choice that its bot has not made", () => {
  const evening = new Evening(["Ada"], { bots: 4 }).deal(dealWithJesters(5, 1));
  const waitedIn = new Set();
  let forced = 0;
  for (let view = evening.sees(); view.stage !== "over"; view = evening.sees()) {
    const deadline = nextDeadline(evening.table);
    if (deadline?.kind !== "bots-move") {
      evening.answers("Ada");
      continue;
    }
    evening.now = Math.max(evening.now, deadline.at);
    const { done, value } = botChoices(evening.table).next();
    const stale = done ? [] : [{ prompt: "earlier", move: value.view.legalMoves[0] }];
    const { entry } = evening.input({ type: "tick", moves: stale });
    expect(entry !== null).toBe(done);
    if (done) forced++;
    else {
      waitedIn.add(view.stage);
      evening.tick();
    }
  }
  expect([...waitedIn]).toEqual(["ready", "tax", "play"]);
  expect(forced).toBeGreaterThan(0);
});
