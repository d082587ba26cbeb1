import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";

/** The Node that the game is put into. */
export interface BaseNode {
  file: string;
  platform: NodeJS.Platform;
  arch: string;
  version: string;
  /** What starts it here, if it is another system's. */
  launcher: string[];
  /** A compiled SQLite, if it has none of its own. */
  sqlite: string | undefined;
  licence: string | undefined;
}

const GET_NODE = "Install the LTS version of Node.js from https://nodejs.org, and try again.";
const COMPILED_SQLITE = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";
/** Beside the program on Windows, above it in Node's other archives, and among the docs in a Linux package. */
const LICENCES = ["LICENSE", "../LICENSE", "../share/doc/nodejs/LICENSE"];

/** Throws if a file made from it would not run by itself. */
export function thisNode(): BaseNode {
  const { execPath: file, platform, arch, version } = process;
  const hasSqlite = isBuiltin("node:sqlite");
  const obstacle = obstacleIn({ ...process.config.variables }, platform, arch, hasSqlite);
  if (obstacle) throw new Error(obstacle);
  const licence = LICENCES.map((path) => join(dirname(file), path)).find(existsSync);
  const sqlite = hasSqlite ? undefined : COMPILED_SQLITE;
  return { file, platform, arch, version, launcher: [], sqlite, licence };
}

/** `built` is how that Node was configured. */
export function obstacleIn(
  built: Record<string, unknown>,
  platform: NodeJS.Platform,
  arch: string,
  hasSqlite: boolean,
): string | null {
  if (platform === "darwin" && arch !== "arm64")
    return "Node.js makes no single file for an Intel Mac. There, start the game with npm start.";
  // As Homebrew's, conda's and Debian's do.
  const needsLibraries = Object.entries(built).some(
    ([name, value]) => name.startsWith("node_shared") && `${value}` === "true",
  );
  if (needsLibraries) return `this Node.js needs libraries that other computers lack. ${GET_NODE}`;
  // Windows would keep a copy of the compiled one for every start, since it deletes no library that is in use.
  if (platform === "win32" && !hasSqlite) return `this Node.js has no SQLite. ${GET_NODE}`;
  return null;
}
