// Makes a module of `dist` into a script that needs no file beside it. The game's source knows nothing of this.
import { readFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { dirname, join, posix, relative, resolve, sep } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";

const inside = (name: string): string => resolve("scripts/package/inside", name);

const NEARBY = /new URL\(\s*"([^"]+)",\s*import\.meta\.url\s*\)/g;
const REQUIRE = /createRequire\(import\.meta\.url\)\(/g;
const IMPORT_BY_NAME = /\bimport\((?!\s*")/g;

/** Any other script that this one names by `new URL("x.js", import.meta.url)` is added to `scripts`. */
export function asOneScript(script: string, scripts: Set<string>, withSqlite: boolean): BuildOptions {
  return {
    entryPoints: [script],
    outfile: script,
    // Node runs only CommonJS from itself, which has no `await` at the top. So a module with no imports is a function's body.
    banner: { js: 'module.exports = async (require, ownUrl) => { "use strict";' },
    footer: { js: "};" },
    define: { "import.meta.url": "ownUrl" },
    external: withSqlite ? [] : ["better-sqlite3"],
    plugins: [ownModules(script, scripts), standIns, builtIns],
  };
}

function ownModules(script: string, scripts: Set<string>): Plugin {
  const rewrite = (source: string, path: string): string => {
    const moved = source
      .replace(/^#!.*/, "")
      .replaceAll(NEARBY, (_, target: string) => {
        const name = relative(".", join(dirname(path), target)).replaceAll(sep, "/");
        if (name.endsWith(".js")) scripts.add(name);
        return `new URL("${posix.relative(posix.dirname(script), name)}", import.meta.url)`;
      })
      .replaceAll(REQUIRE, "require(");
    const rewritten = moved.replaceAll(IMPORT_BY_NAME, "importOutside(");
    if (rewritten === moved) return moved;
    return `import { importOutside } from ${JSON.stringify(inside("outside.ts"))};${rewritten}`;
  };
  return {
    name: "own-modules",
    setup(build) {
      build.onLoad({ filter: /\.js$/ }, async ({ path }) =>
        isOurs(path) ? { contents: rewrite(await readFile(path, "utf8"), path) } : null,
      );
    },
  };
}

const isOurs = (path: string): boolean => path.startsWith(resolve("dist") + sep);

/** For the three things that would look on the disk for what is in the executable. */
const standIns: Plugin = {
  name: "stand-ins",
  setup(build) {
    const replace = (filter: RegExp, applies: (importer: string) => boolean, name: string): void =>
      build.onResolve({ filter }, ({ importer }) => (applies(importer) ? { path: inside(name) } : null));
    replace(/^node:worker_threads$/, isOurs, "threads.ts");
    replace(/^node:fs$/, (importer) => /@fastify[\\/](send|static)[\\/]/.test(importer), "site-files.ts");
    replace(/^bindings$/, (importer) => importer.includes("better-sqlite3"), "sqlite.cts");
  },
};

/** Turns each `import` of one of Node's own modules into a `require`. */
const builtIns: Plugin = {
  name: "built-ins",
  setup(build) {
    build.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) =>
      isBuiltin(path) && kind !== "require-call" ? { path, namespace: "built-in" } : null,
    );
    build.onLoad({ filter: /./, namespace: "built-in" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};
