import * as z from "zod/mini";
import { puzzleOf } from "../bots/puzzles/puzzle.ts";
import { type HandRecord, RECORD_FORMAT } from "../records/record.ts";
import { replay } from "../records/replay.ts";
import { COURTS, climbIn } from "./career.ts";
import { dailyDeal } from "./daily.ts";
import { idShape, latestRun, MOST_OWN_PUZZLES, type Progress, progressShape, SEATS } from "./progress.ts";

const KIND = "dalmuti-progress/";
const FORMAT = `${KIND}1`;

const fileShape = z.object({
  format: z.literal(FORMAT),
  progress: progressShape,
  ownPuzzles: z.array(idShape).check(z.maxLength(MOST_OWN_PUZZLES)),
});

export interface Saved {
  progress: Progress;
  ownPuzzles: string[];
}

export function writeProgress(saved: Saved): string {
  return `${JSON.stringify({ format: FORMAT, ...saved })}\n`;
}

/** All of a file, or what is wrong with it. */
export function readProgress(text: string): Saved | "foreign" | "newer" | "damaged" {
  const version = /"format"\s*:\s*"dalmuti-progress\/(\d+)"/.exec(text)?.[1];
  if (version === undefined) return "foreign";
  if (KIND + version !== FORMAT) return "newer";
  try {
    const { progress, ownPuzzles } = fileShape.parse(JSON.parse(text.trim()));
    return isPlayable(progress) && ownPuzzles.every((id) => !("fault" in puzzleOf(id)))
      ? { progress, ownPuzzles }
      : "damaged";
  } catch {
    return "damaged";
  }
}

/** Whether every hand in it is a legal one, and can be gone on with. */
function isPlayable(progress: Progress): boolean {
  const isLegal = ({ deal, moves }: Pick<HandRecord, "deal" | "moves">): boolean =>
    replay({ format: RECORD_FORMAT, players: new Array(SEATS).fill(""), deal, moves }).ok;
  const dailies = Object.entries(progress.dailies).every(([day, { moves }]) => {
    const daily = dailyDeal(day);
    return daily !== null && isLegal({ deal: daily.deal, moves });
  });
  const runs = Object.values(progress.runs).every(
    ({ hand, places }) =>
      !hand ||
      (isLegal(hand) &&
        hand.seats.length === SEATS &&
        new Set(hand.seats).size === SEATS &&
        [0, 1].includes(hand.number - places.length)),
  );
  const latest = COURTS.every((court, index) => {
    const run = latestRun(progress, index)?.[1];
    return !run || run.hand !== null || climbIn(court, run.places).won;
  });
  return dailies && runs && latest;
}
