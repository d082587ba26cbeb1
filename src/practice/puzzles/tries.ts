import type { Progress, Tried } from "../progress.ts";

/** Long enough for the cards to be forgotten, so that it takes the idea to solve it. */
const DAYS_TO_RETURN = 3;
const DAY_MS = 86_400_000;

/** Solving it on the day of the miss, with the answer fresh in mind, does not make that good. */
export function isOwed({ missedOn, solvedOn = "" }: Tried): boolean {
  return missedOn !== undefined && solvedOn <= missedOn;
}

export function isDue(tried: Tried, today: string): boolean {
  return isOwed(tried) && Date.parse(today) - Date.parse(tried.missedOn!) >= DAYS_TO_RETURN * DAY_MS;
}

/** What a try at a puzzle adds to the player's progress. Once it is solved and not owed, no slip counts. */
export function puzzleTried(
  { puzzles }: Progress,
  tried: Pick<Tried, "id" | "missed" | "solved">,
  today: string,
): Partial<Progress> {
  if (puzzles.some((known) => known.id === tried.id && known.solved && !isOwed(known))) return {};
  const days = { ...(tried.missed && { missedOn: today }), ...(tried.solved && { solvedOn: today }) };
  return { puzzles: [{ ...tried, ...days, met: puzzles.length }] };
}
