import modules from "node:module";
import { HOOKS, textOf } from "./assets.ts";
import * as hooks from "./hooks.ts";

let isHooked = false;

/** `import()`, for a user's own module. */
export function importOutside(url: string): Promise<unknown> {
  if (!isHooked) {
    // The first came with Node 22.15, and the second has been deprecated since.
    const { registerHooks, register } = modules as typeof modules & { registerHooks?(hooks: object): void };
    if (registerHooks) registerHooks(hooks);
    else register(`data:text/javascript,${encodeURIComponent(textOf(HOOKS))}`);
    isHooked = true;
  }
  return import(url);
}
