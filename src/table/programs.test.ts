import { expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";

function run(evening, key, name = "alice") {
  evening.connects(key);
  return evening.tries(key, { type: "join", name, bot: true });
}

function withAlice(settings = {}) {
  const evening = new Evening(["Ada"], { bots: 1, settings });
  run(evening, "first");
  return evening;
}

test("a program is a bot to everyone, with no powers, and the table stands still for it alone", () => {
  const evening = withAlice();
  const { id: person, bot, covered } = evening.person("alice");
  expect([bot, covered]).toEqual(["program", false]);
  expect(evening.tries("Ada", { type: "make-host", person })).toBe("no-such-person");
  expect(evening.tries("Ada", { type: "set-bot", person, level: "easy" })).toBe("no-such-person");
  expect(evening.tries("Ben", { type: "claim", person })).toBe("no-such-person");
  evening.does("Ada", { type: "start" });
  evening.drops("Ada");
  const { seq } = evening.table;
  evening.wait(600);
  expect([evening.table.seq, evening.host]).toEqual([seq, "Ada"]);
});

test("the table waits for a program's own moves, tells it the pace, and covers once it is cut off", () => {
  const evening = withAlice({ taxes: "none" });
  const id = evening.idOf("alice");
  evening.does("Ada", { type: "start" });
  evening.playUntil(({ waitingFor }) => waitingFor.includes(id));
  const { now, botsMoveAt } = evening.sees("first");
  expect(botsMoveAt).toBeGreaterThan(now);
  evening.wait(600);
  expect(evening.sees().waitingFor).toContain(id);
  evening.drops("first");
  evening.wait(31);
  expect(evening.person("alice").covered).toBe(true);
  evening.connects("first");
  expect(evening.person("alice")).toMatchObject({ id, covered: false });
});

test.each([
  ["left", (evening, key) => evening.does(key, { type: "leave" })],
  ["was killed", (evening, key) => evening.drops(key)],
])("after a program %s, a new run of its name has the seat when the hand is over", (_, end) => {
  const evening = withAlice();
  const id = evening.idOf("alice");
  evening.does("Ada", { type: "start" });
  expect(run(evening, "second")).toBe("name-taken");
  end(evening, "first");
  expect(run(evening, "second")).toBe("ok");
  expect(run(evening, "third")).toBe("name-taken");
  evening.drops("second");
  expect(run(evening, "third")).toBe("ok");
  expect(evening.sees("third").you).toMatchObject({ id: null, cards: [] });
  evening.playUntil("over");
  expect(evening.sees("third").you.id).toBe(id);
  expect(evening.sees().room.lineup).toContain(id);
});

test("people and programs don't come back as each other", () => {
  const evening = withAlice();
  evening.join("Ben");
  for (const key of ["first", "Ben"]) evening.does(key, { type: "leave" });
  evening.join("alice");
  expect(run(evening, "second", "Ben")).toBe("ok");
  const here = evening.sees().room.people.filter(({ status }) => status !== "left");
  expect(here.slice(-2)).toMatchObject([
    { name: "alice", bot: null },
    { name: "Ben", bot: "program" },
  ]);
});
