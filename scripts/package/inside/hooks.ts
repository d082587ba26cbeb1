// Answers a user's `import "dalmuti"` or "dalmuti/bots" with the library in the executable, so nothing need be installed.
import type { LoadHook, ResolveHook } from "node:module";
import { pathToFileURL } from "node:url";
import { LIBRARY, pathOf, textOf } from "./assets.ts";

const FOLDER = `${pathToFileURL(pathOf(LIBRARY)).href}/`;
const OURS = /^dalmuti(\/bots)?$/;

export const resolve: ResolveHook = (specifier, context, next) => {
  const { parentURL } = context;
  if (parentURL?.startsWith(FOLDER)) return { url: new URL(specifier, parentURL).href, shortCircuit: true };
  const ours = OURS.exec(specifier);
  if (!ours) return next(specifier, context);
  return { url: new URL(`.${ours[1] ?? ""}/index.js`, FOLDER).href, shortCircuit: true };
};

export const load: LoadHook = (url, context, next) =>
  url.startsWith(FOLDER)
    ? { format: "module", source: textOf(`${LIBRARY}/${url.slice(FOLDER.length)}`), shortCircuit: true }
    : next(url, context);
