import { expect, test } from "vitest";
import { Evening } from "../../../test/support/evening.ts";
import { announcements, canWait } from "./announcements.ts";

function atTheLead() {
  const deal = [[1, 9, 12], [3], [4], [5]];
  const evening = new Evening(["Ada", "Ben", "Cleo", "Dev"], { settings: { taxes: "none" } });
  return evening.deal(deal).playUntil("play");
}

test("passes that come together are one sentence, between the set and its winner", () => {
  const evening = atTheLead();
  const before = evening.sees("Ben");
  evening.does("Ada", { type: "play", cards: [1] });
  expect(canWait(before, evening.sees("Ben"), false)).toBe(false);
  expect(announcements(before, evening.sees("Ben"), false)).toEqual([
    "Ada plays the 1.",
    expect.stringMatching(/^Ben, Cleo,? and Dev pass\.$/),
    "Ada wins the round.",
  ]);
});

test("quick passes wait for one another, but never hold up a question", () => {
  const evening = atTheLead();
  evening.does("Ada", { type: "play", cards: [9] });
  const [ada, dev] = [evening.sees("Ada"), evening.sees("Dev")];
  for (const name of ["Ben", "Cleo"]) evening.does(name, { type: "pass" });
  expect(canWait(ada, evening.sees("Ada"), false)).toBe(true);
  expect(canWait(dev, evening.sees("Dev"), true)).toBe(true);
  expect(canWait(dev, evening.sees("Dev"), false)).toBe(false);
  expect(announcements(dev, evening.sees("Dev"), false)).toEqual([
    "Ben and Cleo pass.",
    "Your turn: beat a 9, or pass",
  ]);
});
