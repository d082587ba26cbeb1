// The files in the executable. Their paths lie below its own, as if it were the package's folder, so no real file has one.
import { isAbsolute, join, relative, sep } from "node:path";
import { getRawAsset } from "node:sea";
import { brotliDecompressSync } from "node:zlib";

export const MAIN = "dist/cli/main.js";
export const START = "start.js";
export const HOOKS = "hooks.js";
export const LIBRARY = "library";
export const SQLITE = "sqlite.node";
export const INDEX = "index.json";

export interface Index {
  madeAt: number;
  sizes: [name: string, bytes: number][];
}

export const pathOf = (name: string): string => join(process.execPath, name);

/** Null for a path that is not inside. */
export function nameAt(path: string): string | null {
  if (!isAbsolute(path)) return null;
  const name = relative(process.execPath, path);
  return name === "" || name.startsWith("..") || isAbsolute(name) ? null : name.replaceAll(sep, "/");
}

export const bytesOf = (name: string): Buffer => brotliDecompressSync(getRawAsset(name) as ArrayBuffer);

export const textOf = (name: string): string => bytesOf(name).toString();
