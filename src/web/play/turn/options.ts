import type { Signal } from "@preact/signals";
import type { TableView } from "../../../table/wire/view.ts";
import { counterOn, promptsOn } from "../../coach/options.ts";
import { ownPerson } from "../../connection/company.ts";
import { persisted } from "../../platform/storage.ts";
import { isShared } from "./sharing.ts";

export const shortcutsOn = persisted("shortcuts", 1, true);

export type Options = Record<"forcedPasses" | "prompts" | "counter", Signal<boolean>>;

export const ownOptions: Options = {
  forcedPasses: persisted("forced-passes", 1, true),
  prompts: promptsOn,
  counter: counterOn,
};
const byName = new Map<string, Options>();

/** People who share a device have their own, kept under their name. All start off, since the others can see them at work. */
export function optionsOf(table: TableView): Options {
  if (!isShared(table)) return ownOptions;
  const { name } = ownPerson(table)!;
  const own = (option: string): Signal<boolean> => persisted(`${option}/${name}`, 1, false);
  if (!byName.has(name)) {
    byName.set(name, {
      forcedPasses: own("forced-passes"),
      prompts: own("newcomer-prompts"),
      counter: own("unseen-counter"),
    });
  }
  return byName.get(name)!;
}
