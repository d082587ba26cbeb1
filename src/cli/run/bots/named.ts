import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { levelNamed } from "../../../bots/levels.ts";
import { ownStack } from "../../../lab/entrants.ts";
import type { Bot } from "../../../rules/playout.ts";
import { isBatchFile, isProgram, startsNothing } from "./windows.ts";

const WINDOWS = process.platform === "win32";
const SCRIPT = /\.[cm]?[jt]s$/i;
/** How a shell says that it could not start a command, and how Windows' stand-in for a missing Python does. */
const NOT_STARTED = WINDOWS ? [9009] : [126, 127];
/** How Python, Node, Ruby, Perl, PHP, Java and the shells say that there is nothing of that name to run. */
const NOT_FOUND =
  /no such file|(can't|cannot|could not) (open|find)|no module named|unable to access|not recognized/i;

function noModule(file: string): Error {
  const example = extname(file) === ".py" ? file : "bot.py";
  return new Error(
    `${file} is no ES module. Give the command that runs it, in quotes: "${WINDOWS ? "python" : "python3"} ${example}".`,
  );
}

/** A file is a module, unless it is a program that can be run and has no module's name. */
export function kindOf(name: string): "level" | "module" | "program" | "command" {
  if (levelNamed(name)) return "level";
  try {
    const file = statSync(name);
    if (!file.isFile()) return "command";
    const runs = WINDOWS ? isProgram(name) : file.mode & 0o111 || /\.exe$/i.test(name);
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
  if (kind === "module") return [process.execPath, host, name, String(ownSeed(seed))];
  if (kind !== "program") return name;
  return WINDOWS && isBatchFile(name) ? `"${resolve(name)}"` : [resolve(name)];
}

/** A module can read its own seed, which must not give away the deals'. */
function ownSeed(seed: number): number {
  return createHash("sha256").update(`${seed}`).digest().readUInt32BE();
}

/** Without their quotes. */
export function wordsIn(command: string): string[] {
  return [...command.matchAll(/"([^"]+)"|'([^']+)'|(\S+)/g)].map(
    (match) => (match[1] ?? match[2] ?? match[3])!,
  );
}

/** Whether a command that ended before its first answer names something that is not there, as `python3 nope.py` does. */
export function namesNothing(command: string, status: number | null, errors: string): boolean {
  if (!status) return false;
  if (NOT_STARTED.includes(status)) return true;
  if (WINDOWS && kindOf(command) === "command" && startsNothing(command, process.env)) return true;
  const missing = wordsIn(command).filter((word) => !existsSync(word));
  const wordsOf = (text: string): string => ` ${text.split(/[\s'"`/\\:]+/).join(" ")} `;
  const complaints = errors.split("\n").filter((line) => NOT_FOUND.test(line));
  return complaints.some((line) => missing.some((word) => wordsOf(line).includes(wordsOf(basename(word)))));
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
