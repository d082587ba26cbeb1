// As much of node:fs as @fastify/static uses, so that it serves the site from the executable as it does from a folder.
import { Readable } from "node:stream";
import { bytesOf, INDEX, type Index, nameAt, textOf } from "./assets.ts";

interface Stats {
  size: number;
  mtime: Date;
  isDirectory(): boolean;
}

const index: Index = JSON.parse(textOf(INDEX));
const sizes = new Map(index.sizes);

export function statSync(path: string): Stats {
  const name = nameAt(path) ?? "";
  const isFile = sizes.has(name);
  if (!isFile && !index.sizes.some(([other]) => other.startsWith(`${name}/`)))
    throw Object.assign(new Error(`There is no ${name}`), { code: "ENOENT" });
  return { size: sizes.get(name) ?? 0, mtime: new Date(index.madeAt), isDirectory: () => !isFile };
}

export function stat(path: string, done: (error: unknown, stats?: Stats) => void): void {
  Promise.resolve(path)
    .then(statSync)
    .then((stats) => done(null, stats), done);
}

export function createReadStream(path: string, { start, end }: { start: number; end: number }): Readable {
  return Readable.from(bytesOf(nameAt(path)!).subarray(start, end + 1), { objectMode: false });
}
