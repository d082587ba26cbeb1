import { bestByWorth } from "../src/bots/medium.ts";
import type { Bot } from "../src/rules/playout.ts";

/** A player who passes a great deal. Its weights are its own, so that tuning `medium` changes no training. */
export const thrifty: Bot = (view) =>
  bestByWorth(view, {
    winner: 0.4,
    goodSet: 1,
    goodSingle: 0.8,
    goodCard: 0.3,
    jester: 1.1,
    following: -0.6,
    takingLead: 0.6,
    urgency: 1.2,
    runningOut: 8,
  });
