import { expect, test } from "vitest";
import { readInvitation } from "./invitation.ts";
import { nameFor } from "./names.ts";

test.each([
  ["http://192.168.1.20:8012/#/table/KW7F4X", "http://192.168.1.20:8012/"],
  ["192.168.1.20:8012/#/table/kw7f4x", "http://192.168.1.20:8012/"],
  ["localhost:8012#/table/KW7F4X\n", "http://localhost:8012/"],
  ["http://[fd00::2]:8012/#/table/KW7F4X", "http://[fd00::2]:8012/"],
  ["Come and play! <https://example.org/game/?ref=chat#/table/KW7F4X>.", "https://example.org/game/"],
  ["“https://example.org/index.html#/table/KW7F4X”", "https://example.org/"],
  ["https://l.example.com/?u=https%3A%2F%2Fexample.org%2F%23%2Ftable%2FKW7F4X&h=1", "https://example.org/"],
])("%s is an invitation", (pasted, server) => {
  expect(readInvitation(pasted)).toEqual({ server: new URL(server), code: "KW7F4X" });
});

test.each([
  ["KW7F4X", "whole link"],
  ["http://example.org/", "whole link"],
  ["ftp://example.org/#/table/KW7F4X", "whole link"],
  ["http://example.org/#/table/KW7F", "table's code"],
])("%s is none", (pasted, cause) => {
  expect(() => readInvitation(pasted)).toThrow(cause);
});

test.each([
  ["python3 -u bots/alice.py --bold 1.5", "alice"],
  ["python3.12 alice.py", "alice"],
  ['C:\\Python\\python.exe "my bots\\할머니 봇.py"', "할머니 봇"],
  ["examples/bot.mjs", "bot"],
  ["Expert", "expert"],
  ["node the_very_best_bot_of_them_all.mjs", "the_very_best_bot"],
])("%s is called %s", (bot, name) => {
  expect(nameFor(bot)).toBe(name);
});
