import { expect, test } from "vitest";
import { headlineOf } from "./headline.ts";

/** An evening from its rankings, one letter a person. Each hand leads from one ranking to the next. */
function handsOf(rankings) {
  const [first, ...later] = rankings.split(" ");
  return later.map((after, index) => {
    const before = later[index - 1] ?? first;
    return {
      number: index + 1,
      players: [...before].map((name) => ({ id: name.charCodeAt(0), name })),
      finished: [...after].map((name) => before.indexOf(name)),
      revolution: null,
      points: null,
    };
  });
}

test.each([
  ["ABCD ABDC", { code: "keeps", name: "A" }],
  ["BACD ABCD ABCD ACBD", { code: "streak", name: "A", count: 3 }],
  ["ABCD ABCD ABCD ABCD", { code: "streak", name: "A", count: 3 }],
  ["ABCD DABC", { code: "rags", name: "D" }],
  ["ABCD BCDA", { code: "fall", other: "A" }],
  ["ABCD ABCD ABCD ABCD BACD", { code: "ends", name: "B", other: "A", count: 3 }],
  ["ABCD BACD ABCD CABD", { code: "firstCrown", name: "C" }],
  ["ABCD BACD CBAD ACBD", { code: "takes", name: "A", other: "C" }],
])("the rankings %s make the headline %o", (rankings, headline) => {
  const hands = handsOf(rankings);
  expect(headlineOf(hands.at(-1), hands)).toMatchObject(headline);
});

test("a revolutionary who goes out first is named as one", () => {
  const [hand] = handsOf("ABCD DCBA");
  expect(headlineOf({ ...hand, revolution: { player: 3, greater: true } }, []).code).toBe("revolutionary");
});

test("without the earlier hands, no streak or first crown is claimed", () => {
  const reign = handsOf("ABCD ABCD ABCD ABCD");
  expect(headlineOf(reign[2], [reign[1]]).code).toBe("keeps");
  expect(headlineOf(handsOf("ABCD BACD ABCD CABD")[2], []).code).toBe("takes");
});
