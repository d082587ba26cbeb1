import type { Signal } from "@preact/signals";
import type { TableView } from "../../../table/wire/view.ts";
import { ownPerson } from "../../connection/company.ts";
import { promptsOn } from "../../platform/preferences.ts";
import { persisted } from "../../storage/first-schema.ts";
import { isShared } from "./sharing.ts";

export type Options = Record<"forcedPasses" | "prompts" | "counter", Signal<boolean>>;

export const ownOptions: Options = {
  forcedPasses: persisted("forced-passes"),
  prompts: promptsOn,
  counter: persisted("unseen-counter"),
};

/** People who share a device have their own, kept under their name. */
export function optionsOf(table: TableView): Options {
  if (!isShared(table)) return ownOptions;
  const { name } = ownPerson(table)!;
  return {
    forcedPasses: persisted(`forced-passes/${name}`),
    prompts: persisted(`newcomer-prompts/${name}`),
    counter: persisted(`unseen-counter/${name}`),
  };
}
