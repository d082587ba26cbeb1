// What the executable runs first, in each process and thread: the script whose path it is given, as Node would, or else the command.
import Module from "node:module";
import { pathToFileURL } from "node:url";
import { MAIN, nameAt, pathOf, textOf } from "./assets.ts";

const named = nameAt(process.argv[2] ?? "");
// A user's module may look the running script up on the disk, to learn whether that is itself.
if (named) process.argv.splice(1, 2, process.execPath);
const path = pathOf(named ?? MAIN);
const url = pathToFileURL(path).href;

/** Libraries try for optional packages, and must not find a stranger's beside the download. */
function requireBuiltIn(name: string): unknown {
  const builtIn = process.getBuiltinModule(name);
  if (builtIn) return builtIn;
  throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
}

// Only code that is compiled as a module of its own may import a file from the disk.
const script = new Module(path) as Module & { _compile(source: string, path: string): void };
script._compile(`${textOf(named ?? MAIN)}\n//# sourceURL=${url}`, path);
script.exports(requireBuiltIn, url);
