import { LIMITS, MESSAGES, type Refusal } from "../../../table/wire/refusals.ts";
import refusalsText from "./en/refusals.json";
import { textOf } from "./text.ts";

const t = textOf({ ...MESSAGES, ...refusalsText });

/** A refusal in the language on screen. A code from a newer server keeps its English message. */
export function refusalText({ code, message }: Pick<Refusal, "code"> & Partial<Refusal>): string {
  return t(code, { ...LIMITS, defaultValue: message });
}
