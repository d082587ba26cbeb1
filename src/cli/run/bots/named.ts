import { statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { LEVELS, type Level } from "../../../bots/levels.ts";
import { ownStack } from "../../../lab/entrants.ts";
import type { Bot } from "../../../rules/playout.ts";

const SCRIPT = /\.[cm]?[jt]s$/i;

function noModule(file: string): Error {
  const example = extname(file) === ".py" ? file : "bot.py";
  return new Error(
    `${file} is no ES module. Give the command that runs it, in quotes: "python3 ${example}".`,
  );
}

export function levelNamed(name: string): Level | undefined {
  return LEVELS.find((level) => level === name.trim().toLowerCase());
}

/** A file is a module, unless it is a program that can be run and has no module's name. */
export function kindOf(name: string): "level" | "module" | "program" | "command" {
  if (levelNamed(name)) return "level";
  try {
    const file = statSync(name);
    if (!file.isFile()) return "command";
    const runs = file.mode & 0o111 || /\.exe$/i.test(name);
    return runs && !SCRIPT.test(name) ? "program" : "module";
  } catch {
    return "command";
  }
}

/** What starts a bot that is no level, so that it speaks JSON lines: a line for the shell, or a program and its arguments. */
export function launchOf(name: string, seed: number): string | string[] {
  const host = fileURLToPath(new URL("module-host.js", import.meta.url));
  const kind = kindOf(name);
  if (kind === "module" && extname(name) && !SCRIPT.test(name)) throw noModule(name);
  if (kind === "module") return [process.execPath, host, name, String(seed)];
  return kind === "program" ? [resolve(name)] : name;
}

export async function importBot(file: string): Promise<Bot> {
  const module = await import(pathToFileURL(file).href).catch((error: NodeJS.ErrnoException) => {
    if (error?.code === "ERR_UNKNOWN_FILE_EXTENSION") throw noModule(file);
    // Node tells where a syntax error lies only if nothing catches it.
    const where = error?.name === "SyntaxError" ? `\nTo find it: node --check ${file}` : "";
    throw new Error(`Cannot load ${file}: ${ownStack(error) || error}${where}`);
  });
  if (typeof module.default !== "function")
    throw new Error(`The default export of ${file} is not a function.`);
  return module.default;
}
