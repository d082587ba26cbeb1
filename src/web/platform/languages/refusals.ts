import { MAX_PLAYERS, MIN_PLAYERS } from "../../../rules/options.ts";
import { MAX_PEOPLE } from "../../../table/state/people.ts";
import { MAX_CHAT_LENGTH, MAX_DECREE_LENGTH, MAX_NAME_LENGTH } from "../../../table/state/typed-text.ts";
import type { Refusal } from "../../../table/wire/refusals.ts";
import refusalsText from "./en/refusals.json";
import { textOf } from "./text.ts";

const LIMITS = {
  nameLength: MAX_NAME_LENGTH,
  chatLength: MAX_CHAT_LENGTH,
  decreeLength: MAX_DECREE_LENGTH,
  people: MAX_PEOPLE,
  fewest: MIN_PLAYERS,
  most: MAX_PLAYERS,
};

/** A refusal in the language on screen. A code from a newer server keeps its English message. */
export function refusalText({ code, message }: Pick<Refusal, "code"> & Partial<Refusal>): string {
  return textOf(refusalsText)(code, { ...LIMITS, defaultValue: message });
}
