// How Windows decides what can be run. It has no execute bit, and its shell has no status for a command that is missing.
import { lstatSync } from "node:fs";
import { extname, resolve } from "node:path";

const ENDINGS = [".exe", ".com", ".bat", ".cmd"];
/** Those words of cmd's own with which a line that starts a bot might begin. */
const SHELL_WORDS = /^[@(]|^(call|cd|chdir|cmd|echo|exit|for|if|pushd|rem|set|start|type)\b/i;

export const isProgram = (file: string): boolean => ENDINGS.includes(extname(file).toLowerCase());

/** Only the shell can run one. */
export const isBatchFile = (file: string): boolean => /\.(bat|cmd)$/i.test(file);

/** Whether cmd would find nothing to start for this line. What it then says is in the user's language, so we look for ourselves. */
export function startsNothing(
  line: string,
  { PATH = "", PATHEXT = ENDINGS.join(";") }: NodeJS.ProcessEnv,
): boolean {
  const [, quoted, bare] = /^\s*(?:"([^"]+)"|([^\s&|<>]+))/.exec(line) ?? [];
  const word = quoted ?? bare ?? "";
  if (word.includes("%") || (bare && SHELL_WORDS.test(bare) && !/[-./\\]/.test(bare))) return false;
  const folders = [".", ...PATH.replaceAll('"', "").split(";")];
  const names = ["", ...PATHEXT.toLowerCase().split(";")].map((ending) => word + ending);
  return !folders.some((folder) => names.some((name) => isFile(resolve(folder, name))));
}

/** A program from Microsoft's store is a link that can't be followed. */
function isFile(path: string): boolean {
  try {
    return !lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}
