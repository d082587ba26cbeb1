import { expect, test } from "vitest";
import { Evening } from "../../test/support/evening.ts";
import { seededRandom } from "../rules/random.ts";
import { newCode, parseCode, tableLink } from "./wire/code.ts";

const FAMILY = "👨‍👩‍👧‍👦";

test.each([
  ["달무티", "달무티"],
  ["달무티".normalize("NFD"), "달무티"],
  [FAMILY.repeat(20), FAMILY.repeat(20)],
  ["ليلى", "ليلى"],
  ["<b>x</b>", "<b>x</b>"],
  ["  Mary \t Jo\n", "Mary Jo"],
  ["\u202eneB", "neB"],
])("the name %j is shown as %j", (typed, shown) => {
  const evening = new Evening(["Ann"]);
  evening.does("phone", { type: "join", name: typed });
  expect(evening.sees().room.people[1].name).toBe(shown);
});

test.each([
  ["", "name-empty"],
  ["\u200b\u200d \u3164\u2800", "name-empty"],
  ["x".repeat(21), "name-too-long"],
  [`x${"\u0301".repeat(400)}`, "name-too-long"],
  ["ann", "name-taken"],
  ["Ａn\u200bn ", "name-taken"],
])("the name %j is refused as %s", (name, code) => {
  expect(new Evening(["Ann"]).tries("phone", { type: "join", name })).toBe(code);
});

test("chat is bounded in length and in lines kept, and reactions push no message out", () => {
  const evening = new Evening(["Ann"]);
  expect(evening.tries("Ann", { type: "chat", text: " \u200b" })).toBe("chat-empty");
  expect(evening.tries("Ann", { type: "chat", text: "x".repeat(301) })).toBe("chat-too-long");
  for (let i = 1; i <= 60; i++) evening.does("Ann", { type: "chat", text: `line ${i}` });
  expect(evening.sees().chat).toHaveLength(50);
  expect(evening.sees().chat.at(-1)).toMatchObject({ name: "Ann", text: "line 60" });
  for (let i = 0; i < 60; i++) evening.does("Ann", { type: "react", reaction: "laugh" });
  expect(evening.sees().chat.filter((line) => "text" in line)).toHaveLength(50);
  expect(evening.sees().chat).toHaveLength(62);
});

test("a message that is sent again after a long time offline is shown once", () => {
  const evening = new Evening(["Ann", "Ben", "Cat"]).deal();
  evening.tries("Ann", { type: "chat", text: "hello" }, "the same id");
  evening.playUntil("over").nextHand().playUntil("over");
  evening.tries("Ann", { type: "chat", text: "hello" }, "the same id");
  expect(evening.sees().chat).toHaveLength(1);
});

test.each([
  "KX7M3Q",
  " kx7 m3q ",
  "kx7-m3q",
  "Table KX7M3Q",
  "Tisch: kx7 m3q!",
  "테이블 KX7M3Q로 오세요",
  "https://example.org/?fbclid=CFHJKL#/table/KX7M3Q?utm_source=chat",
  "https://example.org/#/table/KX7M3Q_",
  "https://wrapper.example/?u=https%3A%2F%2Fexample.org%2F%23%2Ftable%2FKX7M3Q&h=1",
  "ＫＸ７Ｍ３Ｑ",
  "Join us: http://192.168.1.5:3000/#/table/KX7M3Q.",
  tableLink("https://example.org/", "KX7M3Q"),
])("%j is the code KX7M3Q", (typed) => {
  expect(parseCode(typed)).toBe("KX7M3Q");
});

test.each(["", "KX7M3", "KX7M3QQ", "KX7M3O", "KX7M3Q or CFHJKL", "http://example.org/"])(
  "%j is no code",
  (typed) => {
    expect(parseCode(typed)).toBeNull();
  },
);

test("every new code can be typed back", () => {
  const random = seededRandom(1);
  const codes = Array.from({ length: 200 }, () => newCode(random));
  expect(codes.map((code) => parseCode(code.toLowerCase()))).toEqual(codes);
});
