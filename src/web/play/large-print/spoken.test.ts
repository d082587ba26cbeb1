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
});
