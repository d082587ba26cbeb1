import type { DealtView } from "../../table/wire/view.ts";
import { entriesOf, entryText } from "../board/sentences.ts";
import { linesSince } from "./moments/lines.ts";
import { handTitle, isAsked, playerNames, promptText, taxText } from "./turn/prompt.ts";

/** What has happened between two views, in the order that it should be read out. */
export function announcements(before: DealtView | null, after: DealtView, unasked: boolean): string[] {
  const { number } = after.hand;
  const tax = taxText(after);
  const askedBefore = before !== null && before.prompt === after.prompt && isAsked(before);
  return [
    before?.hand.number !== number && handTitle(after),
    ...(before
      ? entriesOf(linesSince(before, after)).map((entry) => entryText(entry, playerNames(after)))
      : []),
    before !== null && tax !== taxText(before) && tax,
    isAsked(after) && !askedBefore && !unasked && promptText(after),
  ].filter((line) => typeof line === "string");
}

/** Passes come faster than they can be spoken. So they wait for the rest of their run, unless they bring a question. */
export function canWait(before: DealtView | null, after: DealtView, unasked: boolean): boolean {
  const lines = before ? linesSince(before, after) : [];
  return lines.length > 0 && lines.every(({ type }) => type === "pass") && (unasked || !isAsked(after));
}
