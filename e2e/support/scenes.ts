import type { Card } from "../../src/rules/numbers.ts";
import type { Settings } from "../../src/table/state/settings.ts";
import { Evening } from "../../test/support/evening.ts";

const NAMES = ["Ada", "Ben", "Cleo"];

/** A short hand among Ada, Ben and perhaps Cleo, at Ada's first lead. There are no taxes. */
export function atTheLead(deal: Card[][], settings: Partial<Settings> = {}, bots = 0): Evening {
  const evening = new Evening(NAMES.slice(0, deal.length - bots), {
    bots,
    settings: { taxes: "none", pace: "fast", ...settings },
  });
  return evening.deal(deal).playUntil("play");
}

export const THREE_HANDS = [
  [4, 9, 9, 12],
  [3, 7, 7, 11],
  [5, 8, 10, 10],
];
