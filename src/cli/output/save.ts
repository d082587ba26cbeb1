import { constants, createWriteStream, existsSync, unlinkSync } from "node:fs";
import { access, chmod, copyFile, open, realpath, rename, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { onExit } from "signal-exit";
import { printable } from "../../text/terminal.ts";
import { fileError } from "./output.ts";

type Texts = AsyncIterable<string>;

/** What `--records` and `--force` say. */
export interface Saving {
  records?: string;
  force?: boolean;
}

/** Takes every hand, and writes a new file, or with `force` replaces one. False if it is a pipe whose reader went away. */
export async function playAndSave(texts: Texts, saving: Saving, interrupted: AbortSignal): Promise<boolean> {
  const { records: file, force = false } = saving;
  if (file === undefined) {
    for await (const _ of texts);
    return true;
  }
  try {
    const old = await stat(file).catch(() => null);
    // /dev/stdout may lead to a file, which is the shell's to replace.
    if (old && (!old.isFile() || /^\/(dev\/(std|fd\/)|proc\/)/.test(file))) {
      await pipeline(texts, createWriteStream(file));
    } else if (old && force) {
      await replace(await realpath(file), old.mode, texts, interrupted);
      console.error(printable(interrupted.aborted ? `Left ${file} as it was.` : `Replaced ${file}.`));
    } else {
      await create(file, texts, force);
    }
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EPIPE") return false;
    if (code === "EEXIST")
      throw new Error(`${file} already exists. Name another file, or add --force to replace it.`);
    throw fileError(error, "write", file);
  }
}

/** A run that fails leaves no file to stand in the way of the next. */
async function create(file: string, texts: Texts, force: boolean): Promise<void> {
  const handle = await open(file, force ? "w" : "wx");
  await pipeline(texts, handle.createWriteStream()).catch(async (error) => {
    await rm(await realpath(file));
    throw error;
  });
}

/** The old file stays as it is until the new one is whole. */
async function replace(file: string, mode: number, texts: Texts, interrupted: AbortSignal): Promise<void> {
  await access(file, constants.W_OK);
  const beside = await access(dirname(file), constants.W_OK).then(
    () => true,
    () => false,
  );
  const draft = join(beside ? dirname(file) : tmpdir(), `.dalmuti-${crypto.randomUUID()}.part`);
  const discard = (): void => {
    if (existsSync(draft)) unlinkSync(draft);
  };
  const forget = onExit(discard);
  try {
    await pipeline(texts, createWriteStream(draft, { flags: "wx", mode }));
    if (interrupted.aborted) return;
    await chmod(draft, mode);
    await (beside ? rename : copyFile)(draft, file);
  } finally {
    discard();
    forget();
  }
}
