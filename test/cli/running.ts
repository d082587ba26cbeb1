import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { dalmuti } from "../support/server.ts";

export const folder = mkdtempSync(join(tmpdir(), "dalmuti-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function saved(name, text, mode?) {
  writeFileSync(join(folder, name), text, { mode });
  return join(folder, name);
}

/** The processes among these that have not ended. */
export function running(ids) {
  const listed = execFileSync("ps", ["-A", "-o", "pid=,stat="], { encoding: "utf8" });
  return ids.filter((id) => new RegExp(`^ *${id} +[^Z ]`, "m").test(listed));
}

export const run = (line, ...rest) => dalmuti([...line.split(" "), ...rest]);
export const linesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
