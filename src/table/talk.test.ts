import { expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";
import { cursorOf, publicUpdate } from "./wire/update.ts";
import { applyUpdate } from "./wire/view.ts";

test.each([
  { type: "add-bot", level: "easy" },
  { type: "react", reaction: "bow" },
  { type: "chat", text: "Hello" },
])("$type, sent again after 70 reactions and a hand of moves, is done once", (command) => {
  const evening = new Evening(["Ann", "Ben", "Cat", "Dan"]).deal();
  evening.tries("Ann", command, "the same id");
  for (let i = 0; i < 70; i++) evening.does("Ann", { type: "react", reaction: "ouch" });
  const entries = evening.playUntil("over").log.length;
  expect(evening.tries("Ann", command, "the same id")).toBe("ok");
  expect(evening.log).toHaveLength(entries);
});

test.each(["lobby", "play", "over"])("a reaction in stage %s sends that one line, and no room", (stage) => {
  const evening = new Evening(["Ann", "Ben"]);
  if (stage !== "lobby") evening.deal().playUntil(stage);
  for (let i = 0; i < 60; i++) evening.does("Ann", { type: "chat", text: `${i} `.repeat(90) });
  const [view, sent] = [evening.sees("Ben"), cursorOf(evening.table)];
  evening.does("Ann", { type: "react", reaction: "bravo" });
  const update = publicUpdate(evening.table, sent, evening.now);
  expect(JSON.stringify(update).length).toBeLessThan(500);
  expect(applyUpdate(view, update)).toEqual(evening.sees("Ben"));
});

test("a decree can be withdrawn by its Dalmuti or by the host, and by nobody else", () => {
  const evening = new Evening(["Ann", "Ben", "Cat"], { settings: { decrees: true } });
  evening.does("Ann", { type: "make-host", person: evening.idOf("Ben") });
  evening.deal();
  const left = ["Ann", "Ben", "Cat"].map((key) => {
    evening.does("Ann", { type: "decree", words: { text: "Stand on one leg" } });
    evening.tries(key, { type: "withdraw-decree" });
    return evening.sees().room.decree?.text;
  });
  expect(left).toEqual([undefined, undefined, "Stand on one leg"]);
});
