import { expect, test } from "vitest";
import { Evening } from "../../../test/support/evening.ts";
import { tipFor } from "./tip.ts";

test("a newcomer is shown a whole set to follow with, and not a split of a worse one", () => {
  const evening = new Evening(["Ada", "Ben"], { settings: { taxes: "none" } })
    .deal([
      [3, 10],
      [6, 9, 9],
    ])
    .playUntil("play");
  evening.does("Ada", { type: "play", cards: [10] });
  expect(tipFor(evening.sees("Ben"))).toEqual({ code: "follow", toBeat: [10], cards: [6] });
});
