import { constants, createWriteStream, rmSync } from "node:fs";
import { access, chmod, copyFile, realpath, rename, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { onExit } from "signal-exit";
import { fileError } from "./output.ts";

type Texts = Iterable<string> | AsyncIterable<string>;

/** Writes a file, and says so if that replaced one. False if it is a pipe whose reader went away. */
export async function save(file: string, texts: Texts): Promise<boolean> {
  try {
    const old = await stat(file).catch(() => null);
    // /dev/stdout may lead to a file, which is the shell's to replace.
    if (old?.isFile() && !/^\/(dev\/(std|fd\/)|proc\/)/.test(file)) {
      await replace(await realpath(file), old.mode, texts);
      console.error(`Replaced ${file}.`);
    } else {
      await pipeline(texts, createWriteStream(file));
    }
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return false;
    throw fileError(error, "write", file);
  }
}

/** The old file stays as it is until the new one is whole. */
async function replace(file: string, mode: number, texts: Texts): Promise<void> {
  await access(file, constants.W_OK);
  const beside = await access(dirname(file), constants.W_OK).then(
    () => true,
    () => false,
  );
  const draft = join(beside ? dirname(file) : tmpdir(), `.dalmuti-${crypto.randomUUID()}.part`);
  const discard = (): void => rmSync(draft, { force: true });
  const forget = onExit(discard);
  try {
    await pipeline(texts, createWriteStream(draft, { flags: "wx", mode }));
    await chmod(draft, mode);
    await (beside ? rename : copyFile)(draft, file);
  } finally {
    discard();
    forget();
  }
}
