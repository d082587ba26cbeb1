import { execFileSync, spawnSync } from "node:child_process";
import { chmod, copyFile, mkdir, mkdtemp, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { contentsFor } from "./contents.ts";
import { START } from "./inside/assets.ts";
import { licencesOf } from "./licences.ts";
import type { BaseNode } from "./node.ts";
import { withOurFace } from "./windows.ts";

const { inject } = createRequire(import.meta.url)("postject");

export const MOST_BYTES = 130e6;
/** Node's own mark, which says whether it carries a program. */
const FUSE = "NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2";
const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

export function downloadName({ platform, arch }: Pick<BaseNode, "platform" | "arch">): string {
  if (platform === "win32") return "Dalmuti.exe";
  return platform === "darwin" ? "Dalmuti" : `dalmuti-${platform}-${arch}`;
}

/** Writes the executable, from what is in `dist`, and its licences beside it. The last one stays until this one is whole. */
export async function makeDownload(node: BaseNode, folder: string): Promise<string> {
  await mkdir(folder, { recursive: true });
  const workshop = await mkdtemp(join(folder, "partial-"));
  try {
    const { files, packages } = await contentsFor(node);
    const draft = join(workshop, "draft");
    await copyNode(node, draft);
    await putInto(draft, await blobOf(files, node, workshop));
    // Apple silicon runs nothing that has no signature at all. This one names nobody.
    if (node.platform === "darwin")
      execFileSync("codesign", ["--sign", "-", "--identifier", "dalmuti", draft]);
    const { size } = await stat(draft);
    if (size > MOST_BYTES)
      console.error(`Node.js ${node.version} makes it larger than the ${MOST_BYTES / 1e6} MB of a release.`);

    const file = join(folder, downloadName(node));
    await rename(draft, file).catch((cause) => {
      throw new Error(`${file} cannot be replaced. If the game is running, stop it first.`, { cause });
    });
    await writeFile(join(folder, "LICENCES.txt"), licencesOf(node, packages));
    return file;
  } finally {
    await rm(workshop, { recursive: true, force: true });
  }
}

async function copyNode({ file, platform }: BaseNode, draft: string): Promise<void> {
  if (platform === "win32") return writeFile(draft, await withOurFace(await readFile(file)));
  await copyFile(file, draft);
  await chmod(draft, 0o755);
  const isMac = platform === "darwin";
  if (isMac) execFileSync("codesign", ["--remove-signature", draft]);
  // A sixth of Node is names for a debugger. Where there is no strip they stay: a Mac would offer to install one.
  if (!isMac) spawnSync("strip", [draft]);
  else if (spawnSync("xcode-select", ["-p"]).status === 0) execFileSync("strip", ["-x", draft]);
}

/** The files in the form that Node reads from itself, which only the same version can write. */
async function blobOf(files: Map<string, Uint8Array>, node: BaseNode, workshop: string): Promise<Buffer> {
  const assets: Record<string, string> = {};
  for (const [index, [name, bytes]] of [...files].entries()) {
    assets[name] = `${index}`;
    await writeFile(join(workshop, assets[name]), brotliCompressSync(bytes, QUICKLY));
  }
  await writeFile(join(workshop, START), files.get(START)!);
  const config = { main: START, output: "blob", assets, disableExperimentalSEAWarning: true };
  await writeFile(join(workshop, "config.json"), JSON.stringify(config));
  const [program, ...args] = [...node.launcher, node.file, "--experimental-sea-config", "config.json"];
  execFileSync(program!, args, { cwd: workshop, stdio: "pipe" });
  return readFile(join(workshop, "blob"));
}

async function putInto(draft: string, blob: Buffer): Promise<void> {
  const { warn } = console;
  // It warns of sections that every Node has. A failure is thrown.
  console.warn = () => {};
  try {
    await inject(draft, "NODE_SEA_BLOB", blob, { sentinelFuse: FUSE, machoSegmentName: "NODE_SEA" });
  } finally {
    console.warn = warn;
  }
}
