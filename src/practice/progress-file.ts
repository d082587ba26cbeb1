import * as z from "zod/mini";
import { puzzleOf } from "../bots/puzzles/puzzle.ts";
import { decodeVariant } from "../rules/variant.ts";
import { runUnderWay } from "./career/climbs.ts";
import { COURTS } from "./career/courts.ts";
import { joined, trimmed } from "./joining.ts";
import { playable } from "./playable.ts";
import { idShape, type Progress, progressShape } from "./progress.ts";

const KIND = "dalmuti-progress/";
const FORMAT = `${KIND}1`;

const fileShape = z.object({
  format: z.literal(FORMAT),
  progress: progressShape,
  ownPuzzles: z.array(idShape),
  variants: z._default(z.array(z.string()), []),
});

export interface Saved {
  progress: Progress;
  ownPuzzles: string[];
  /** Their codes. */
  variants: string[];
}

const isPuzzle = (id: string): boolean => !("fault" in puzzleOf(id));
const isVariant = (code: string): boolean => decodeVariant(code) !== "damaged";

/** Storage doesn't check its puzzles and variants, and one that is damaged would have the file refused. */
export function writeProgress({ progress, ownPuzzles, variants }: Saved): string {
  const sound = { ownPuzzles: ownPuzzles.filter(isPuzzle), variants: variants.filter(isVariant) };
  return `${JSON.stringify({ format: FORMAT, progress, ...sound })}\n`;
}

/**
 * The file as it was written, from text that has been through a messenger, a mail or a note. Nothing in it
 * has a space, so what wraps, quotes or surrounds it can be told from its own.
 */
function asWritten(text: string): string {
  const bare = text.replace(/[\s>\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, "").replace(/[“”„«»]/g, '"');
  const start = bare.indexOf('{"');
  return start < 0 ? "" : bare.slice(start, bare.lastIndexOf("}") + 1 || undefined);
}

/** All of a file, or what is wrong with it. */
export function readProgress(given: string): Saved | "foreign" | "newer" | "damaged" {
  const text = asWritten(given);
  const version = /"format":"dalmuti-progress\/(\d+)"/.exec(text)?.[1];
  if (version === undefined) return "foreign";
  if (KIND + version !== FORMAT) return "newer";
  try {
    const { progress, ownPuzzles, variants } = fileShape.parse(JSON.parse(text));
    const whole = playable(progress).whole && ownPuzzles.every(isPuzzle) && variants.every(isVariant);
    return whole ? { progress, ownPuzzles, variants } : "damaged";
  } catch {
    return "damaged";
  }
}

/**
 * What a file did to `before`. `secondTries` counts the days on which one side's result gave way to the other's.
 * `overtaken` lists the courts that now open at another hand than the one that was under way.
 */
export function importOutcome(
  before: Saved,
  file: Saved,
  now: number,
): { added: boolean; secondTries: number; overtaken: number[] } {
  const withMore = (more: Partial<Progress>): string =>
    JSON.stringify(trimmed(joined(before.progress, more), now));
  const isDifferent = (ours: number | null = null, theirs: number | null): boolean =>
    ours !== null && theirs !== null && ours !== theirs;
  const after = joined(before.progress, file.progress);
  const overtaken = [...COURTS.keys()].filter((court) => {
    const [was, is] = [before.progress, after].map((progress) => runUnderWay(progress, court)?.hand?.deal);
    return was && is && String(was) !== String(is);
  });
  return {
    overtaken,
    added:
      withMore(file.progress) !== withMore({}) ||
      file.ownPuzzles.some((id) => !before.ownPuzzles.includes(id)) ||
      file.variants.some((code) => !before.variants.includes(code)),
    secondTries: Object.entries(file.progress.dailies).filter(([day, { place }]) =>
      isDifferent(before.progress.dailies[day]?.place, place),
    ).length,
  };
}
