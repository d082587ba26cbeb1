import { expect, test } from "vitest";
import { dealWithJesters, Evening } from "../../../../test/support/evening.ts";
import { promptText } from "../turn/prompt.ts";
import { spokenText } from "./spoken.ts";

test("what is said aloud gives away neither the Jesters nor the tax", () => {
  const evening = new Evening(["Ada", "Ben", "Cleo", "Oma"]).deal(dealWithJesters(4, 1));
  const [ben, oma] = [evening.sees("Ben"), evening.sees("Oma")];
  expect(promptText(ben)).toContain("Jesters");
  expect(spokenText(ben)).toBe("Your rank: Lesser Dalmuti. Ready?");
  expect(promptText(oma)).toContain("the tax takes");
  expect(spokenText(oma)).toBe("Your rank: Greater Peon. Ready?");

  evening.playUntil("over");
  const views = ["Ada", "Ben", "Cleo", "Oma"].map((name) => evening.sees(name));
  expect(views.map(promptText).join()).toContain("the tax takes");
  for (const view of views) expect(spokenText(view)).toMatch(/^Your rank: \w+ \w+\. Ready\?$/);
});
