import { describe, expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";
import { mayEnter } from "./state/door.ts";
import { outsideView } from "./wire/own-view.ts";

const inPlay = () => new Evening(["Ann", "Ben", "Cat"]).deal().playUntil("play");

function answers(evening, judge, approve = true) {
  return evening.tries(judge, { type: "answer-knock", knock: evening.table.knocks.at(-1).id, approve });
}

describe("a locked table", () => {
  test("lets back in whoever was playing or watching, and nobody new", () => {
    const evening = inPlay();
    evening.does("TV", { type: "watch" });
    evening.does("Cat", { type: "leave" });
    evening.does("Ann", { type: "lock", locked: true });
    const keys = ["Ben", "Cat", "TV", "Eve", null];
    expect(keys.map((key) => mayEnter(evening.table, key))).toEqual([true, true, true, false, false]);
    expect(evening.tries("Eve", { type: "watch" })).toBe("locked");
    expect(["Eve", "TV"].map((key) => evening.tries(key, { type: "join", name: "Eve" }))).toEqual([
      "locked",
      "locked",
    ]);
  });

  test("lets a newcomer in to watch or play once anyone there agrees", () => {
    const evening = inPlay();
    evening.does("Ann", { type: "lock", locked: true });
    evening.does("Eve", { type: "knock", name: " Eve " });
    evening.does("Eve", { type: "knock", name: "Eve again" });
    expect(evening.sees("Ben").you.knocks).toMatchObject([{ name: "Eve" }]);
    expect([answers(evening, "Eve"), outsideView(evening.table, "Eve").request]).toEqual([
      "not-seated",
      "waiting",
    ]);
    answers(evening, "Ben", false);
    expect([mayEnter(evening.table, "Eve"), outsideView(evening.table, "Eve").request]).toEqual([
      false,
      "denied",
    ]);
    evening.does("Eve", { type: "knock", name: "Eve" });
    answers(evening, "Ben");
    expect([mayEnter(evening.table, "Eve"), evening.tries("Eve", { type: "join", name: "Eve" })]).toEqual([
      true,
      "ok",
    ]);
  });
});

describe("a removed device", () => {
  function withoutBen() {
    const evening = inPlay();
    evening.does("Ann", { type: "remove", person: evening.idOf("Ben") });
    return evening;
  }

  test("is kept out, and at a locked table can put nothing on anyone's screen", () => {
    const evening = withoutBen();
    expect([mayEnter(evening.table, "Ben"), evening.sees("Ben").you.cards]).toEqual([false, []]);
    evening.does("Ben", { type: "knock", name: "Ben" });
    evening.does("Ann", { type: "lock", locked: true });
    const tries = ["join", "claim", "knock", "watch"].map((type) =>
      evening.tries("Ben", { type, name: "Cat", person: evening.idOf("Cat") }),
    );
    expect(tries).toEqual(["removed", "removed", "removed", "removed"]);
    expect(evening.sees("Ann").you).toMatchObject({ claims: [], knocks: [] });
  });

  test("comes back to an open table on the host's word alone", () => {
    const evening = withoutBen();
    evening.does("Ben", { type: "knock", name: "Ben" });
    expect([answers(evening, "Cat"), answers(evening, "Ann")]).toEqual(["no-such-claim", "ok"]);
    expect(evening.tries("Ben", { type: "join", name: "Ben" })).toBe("ok");
  });

  test("is not one on which someone else still plays", () => {
    const evening = inPlay();
    evening.does("Ben", { type: "add-person", name: "Oma" });
    evening.does("Ann", { type: "remove", person: evening.idOf("Ben") });
    expect(mayEnter(evening.table, "Ben")).toBe(true);
  });
});
