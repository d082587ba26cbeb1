import { callOf, type Move, passOf } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { Taxes } from "../../rules/options.ts";
import type { Key } from "../../text/text.ts";
import type tutorialText from "../platform/languages/en/tutorial.json";

export interface Step {
  text: Key<typeof tutorialText>;
  /** The one move that the learner may make. */
  move: Move;
}

/** A few moves of a short hand among three. */
export interface Lesson {
  title: Key<typeof tutorialText>;
  taxes: Taxes;
  /** The learner's rank. */
  player: number;
  deal: Card[][];
  /** Shown until the learner taps Ready, where they are asked to. */
  opening: Key<typeof tutorialText>;
  steps: Step[];
  /** What the bots play, turn by turn. No cards is a pass. */
  script: Card[][];
  closing: Key<typeof tutorialText>;
}

const play = (player: number, ...cards: Card[]): Move => ({ player, type: "play", cards });

export const LESSONS: Lesson[] = [
  {
    title: "hand.title",
    taxes: "none",
    player: 0,
    deal: [
      [7, 7, 8, 9, 11, 11, 12, 12, 12, 13],
      [3, 6, 9, 9, 10, 10],
      [2, 2, 5, 10, 10],
    ],
    opening: "hand.lead",
    steps: [
      { text: "hand.lead", move: play(0, 11, 11) },
      { text: "hand.follow", move: play(0, 7, 7) },
      { text: "hand.pass", move: passOf(0) },
      { text: "hand.jester", move: play(0, 9, 13) },
      { text: "hand.leadAgain", move: play(0, 12, 12, 12) },
      { text: "hand.out", move: play(0, 8) },
    ],
    script: [[9, 9], [], [], [2, 2], [], [10, 10], [], [], [], [], [6], [5]],
    closing: "hand.closing",
  },
  {
    title: "taxes.title",
    taxes: "simultaneous",
    player: 0,
    deal: [
      [3, 6, 6, 6, 9, 12],
      [4, 4, 7, 10, 10, 11],
      [1, 2, 8, 8, 11, 12],
    ],
    opening: "taxes.opening",
    steps: [{ text: "taxes.give", move: { player: 0, type: "tax", cards: [9, 12] } }],
    script: [],
    closing: "taxes.closing",
  },
  {
    title: "revolution.title",
    taxes: "simultaneous",
    player: 2,
    deal: [
      [3, 5, 5, 9, 9, 12],
      [4, 7, 7, 8, 10, 10],
      [2, 6, 11, 11, 13, 13],
    ],
    opening: "revolution.call",
    steps: [{ text: "revolution.call", move: callOf(2, "revolution") }],
    script: [],
    closing: "revolution.closing",
  },
];
