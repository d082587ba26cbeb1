import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { isProgram, startsNothing } from "./windows.ts";

test("on Windows a program is known by its name's ending", () => {
  const names = ["bot.exe", "BOT.CMD", "bot.bat", "bot.py", "bot.mjs", "bot", "bot.exe.txt"];
  expect(names.filter(isProgram)).toEqual(["bot.exe", "BOT.CMD", "bot.bat"]);
});

test("a command that cmd would not find is told from one that it would", () => {
  const folder = mkdtempSync(join(tmpdir(), "dalmuti bots "));
  onTestFinished(() => rm(folder, { recursive: true }));
  writeFileSync(join(folder, "python.exe"), "");
  const env = { PATH: `nowhere;"${folder}";`, PATHEXT: ".COM;.EXE" };
  const found = [
    "python bot.py",
    " python.exe",
    `"${join(folder, "python")}" -u`,
    "cd bots && go",
    "%BOT% 1",
  ];
  const missing = ["pyhton bot.py", "python3 bot.py", '"my bot" 1', "set-bot", "src"];
  expect([...found, ...missing].filter((line) => startsNothing(line, env))).toEqual(missing);
});
