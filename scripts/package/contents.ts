import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { type BuildOptions, build } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { asOneScript } from "./bundling.ts";
import { HOOKS, INDEX, type Index, LIBRARY, MAIN, SQLITE, START } from "./inside/assets.ts";
import type { BaseNode } from "./node.ts";

const SITE = "dist/web";

/** What the executable holds, by each file's path in the npm package, and the packages that went into it. */
export async function contentsFor({ sqlite }: BaseNode): Promise<{
  files: Map<string, Uint8Array>;
  packages: string[];
}> {
  const files = new Map<string, Uint8Array>();
  const packages = new Set<string>();

  async function bundle(options: BuildOptions): Promise<void> {
    const { outputFiles, metafile } = await build({
      bundle: true,
      platform: "node",
      format: "esm",
      logLevel: "error",
      allowOverwrite: true,
      ...options,
      write: false,
      metafile: true,
    });
    for (const { path, contents } of outputFiles) files.set(nameOf(path), contents);
    for (const input of Object.keys(metafile.inputs)) {
      const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
      if (folder) packages.add(folder);
    }
  }

  // It grows, as each script names those that it starts.
  const scripts = new Set([MAIN]);
  for (const script of scripts) await bundle(asOneScript(script, scripts, sqlite !== undefined));

  const exported = Object.entries(manifest.exports).flatMap(([name, target]) =>
    typeof target === "string" ? [] : [{ in: target.default, out: posix.join(name, "index") }],
  );
  await bundle({ entryPoints: exported, outdir: LIBRARY, splitting: true });
  await bundle({ entryPoints: ["scripts/package/inside/hooks.ts"], outfile: HOOKS });
  await bundle({ entryPoints: ["scripts/package/inside/start.ts"], outfile: START, format: "cjs" });

  for (const name of readdirSync(SITE, { recursive: true, encoding: "utf8" })) {
    const path = join(SITE, name);
    if (statSync(path).isFile()) files.set(nameOf(path), readFileSync(path));
  }
  if (sqlite) files.set(SQLITE, readFileSync(sqlite));
  const index: Index = { madeAt: Date.now(), sizes: [...files].map(([name, { length }]) => [name, length]) };
  files.set(INDEX, Buffer.from(JSON.stringify(index)));
  return { files, packages: [...packages] };
}

function nameOf(path: string): string {
  return relative(".", path).replaceAll(sep, "/");
}
