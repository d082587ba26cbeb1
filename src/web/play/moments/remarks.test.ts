import { expect, test } from "vitest";
import { Evening } from "../../../../test/support/evening.ts";
import partyText from "../../platform/languages/en/party.json";
import { remarkAt } from "./remarks.ts";

test("bots remark seldom, in character, on what has happened so far, and never for a person", () => {
  const evening = new Evening(["Ada"], { bots: 5 }).deal();
  const HANDS = 60;
  const said = [];
  for (let number = 1; number <= HANDS; number++) {
    const { log, seats } = evening
      .playUntil(({ stage, hand }) => stage === "over" && hand.number === number)
      .sees().hand;
    const bots = seats.map((id) => (id === evening.idOf("Ada") ? null : id));
    for (const index of log.keys()) {
      const remark = remarkAt(number, log, index, bots);
      expect(remarkAt(number, log.slice(0, index + 1), index, bots)).toEqual(remark);
      if (remark) said.push([seats[remark.player], ...remark.words.split(".")]);
    }
  }
  expect(said.length / HANDS).toBeGreaterThan(0.8);
  expect(said.length / HANDS).toBeLessThan(3);
  expect(said.map(([id]) => id)).not.toContain(evening.idOf("Ada"));
  expect(new Set(said.map(([id, character]) => `${id} ${character}`)).size).toBe(5);
  for (const [, character, occasion] of said) expect(partyText.remark[character][occasion]).toBeTruthy();
});
