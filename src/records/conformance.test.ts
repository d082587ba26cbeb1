import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cardsOf, replay, waitingFor } from "../index.ts";

const cases = ["conformance", "conformance-variants"].flatMap((name) =>
  readFileSync(new URL(`../../test/fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
);

test.each(cases)("$name", ({ record, expect: expected }) => {
  const result = replay(record);
  const outcome = result.ok
    ? {
        ok: true,
        ...result.hand,
        waitingFor: waitingFor(result.hand),
        hands: result.hand.counts.map(cardsOf),
      }
    : result;
  expect(outcome).toMatchObject(expected);
});
