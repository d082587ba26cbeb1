import { type HandRecord, RECORD_FORMAT } from "../records/record.ts";
import { replay } from "../records/replay.ts";
import { dailyDeal } from "./daily.ts";
import { type Branch, type Progress, SEATS } from "./progress.ts";

export function isLegal({ deal, moves }: Pick<HandRecord, "deal" | "moves">): boolean {
  return replay({ format: RECORD_FORMAT, players: new Array(SEATS).fill(""), deal, moves }).ok;
}

function canGoOn({ hand, places }: Branch): boolean {
  return (
    !hand ||
    (isLegal(hand) &&
      hand.seats.length === SEATS &&
      new Set(hand.seats).size === SEATS &&
      [0, 1].includes(hand.number - places.length))
  );
}

/** Without the hands that can't be gone on with, and whether that is all of it. Every result stays. */
export function playable(progress: Progress): { value: Progress; whole: boolean } {
  const value = structuredClone(progress);
  for (const [day, daily] of Object.entries(value.dailies)) {
    const challenge = dailyDeal(day);
    if (!challenge) delete value.dailies[day];
    else if (daily.moves.length > 0 && !isLegal({ deal: challenge.deal, moves: daily.moves }))
      daily.moves = [];
  }
  for (const run of Object.values(value.runs))
    for (const branch of [run, ...(run.forks ?? [])]) if (!canGoOn(branch)) branch.hand = null;
  return { value, whole: JSON.stringify(value) === JSON.stringify(progress) };
}
