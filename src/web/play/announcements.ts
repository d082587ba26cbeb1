import type { LogLine } from "../../rules/log.ts";
import type { DealtView } from "../../table/wire/view.ts";
import { lineText } from "../board/sentences.ts";
import t from "../platform/languages/texts/game.ts";
import { listOf } from "../platform/languages/words.ts";
import { linesSince } from "./moments/lines.ts";
import { handTitle, isAsked, playerNames, promptText, taxText } from "./turn/prompt.ts";

/** What has happened between two views, in the order that it should be read out. */
export function announcements(before: DealtView | null, after: DealtView, unasked: boolean): string[] {
  const { number } = after.hand;
  const tax = taxText(after);
  const askedBefore = before !== null && before.prompt === after.prompt && isAsked(before);
  return [
    before?.hand.number !== number && handTitle(after),
    ...(before ? sentencesOf(linesSince(before, after), playerNames(after)) : []),
    before !== null && tax !== taxText(before) && tax,
    isAsked(after) && !askedBefore && !unasked && promptText(after),
  ].filter((line) => typeof line === "string");
}

/** Passes come faster than they can be spoken. So they wait for the rest of their run, unless they bring a question. */
export function canWait(before: DealtView | null, after: DealtView, unasked: boolean): boolean {
  const lines = before ? linesSince(before, after) : [];
  return lines.length > 0 && lines.every(({ type }) => type === "pass") && (unasked || !isAsked(after));
}

function sentencesOf(lines: readonly LogLine[], names: readonly string[]): string[] {
  const sentences: string[] = [];
  let passers: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.type === "pass") passers.push(names[line.player]!);
    if (line.type === "pass" && lines[index + 1]?.type === "pass") continue;
    sentences.push(passers.length > 1 ? t("log.passes", { names: listOf(passers) }) : lineText(line, names));
    passers = [];
  }
  return sentences;
}
