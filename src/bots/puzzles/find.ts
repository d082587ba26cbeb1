import { type HandRecord, RECORD_FORMAT } from "../../records/record.ts";
import { JESTER } from "../../rules/cards.ts";
import { dealCards } from "../../rules/deal.ts";
import { waitingFor } from "../../rules/hand.ts";
import type { Move } from "../../rules/moves.ts";
import { type Rules, STANDARD_RULES } from "../../rules/options.ts";
import { applyMove, startHand } from "../../rules/play.ts";
import { type Bot, chooseMove } from "../../rules/playout.ts";
import { type Random, seededRandom } from "../../rules/random.ts";
import { easy } from "../easy.ts";
import { medium } from "../medium.ts";
import { endingIn, type Puzzle, prove } from "./puzzle.ts";

export interface Found {
  /** It stops where the puzzle starts. */
  record: HandRecord;
  /** The only move that wins by force, by the record's player. */
  solution: Move;
  puzzle: Puzzle;
}

const NAMES = ["Addison", "Brady", "Charlie", "Drew", "Emery", "Finley"];
const FEWEST_PLAYERS = 3;
/** A win in fewer moves of my own is seen at a glance. */
const FEWEST_MOVES = 3;

/** It keeps its Jesters for the ending, as people do. The other bots leave hardly any puzzles with one. */
const hoarder: Bot = (view) => {
  const legalMoves = view.legalMoves.filter((move) => !("cards" in move && move.cards.includes(JESTER)));
  return medium(legalMoves.length > 0 ? { ...view, legalMoves } : view);
};
const BOTS = [easy, medium, hoarder, hoarder];

/** Puzzles without end, all different, from tables of plain bots. A hand gives its hardest, if it has any. */
export function* findPuzzles(seed: number, rules: Rules = STANDARD_RULES): Generator<Found, never> {
  const random = seededRandom(seed);
  const seen = new Set<string>();
  for (;;) {
    const [hardest] = puzzlesOfAHand(rules, random).sort((a, b) => a.puzzle.chance - b.puzzle.chance);
    if (!hardest || seen.has(hardest.puzzle.id)) continue;
    seen.add(hardest.puzzle.id);
    yield hardest;
  }
}

function puzzlesOfAHand(rules: Rules, random: Random): Found[] {
  const players = NAMES.slice(0, FEWEST_PLAYERS + Math.floor(random() * (NAMES.length - FEWEST_PLAYERS + 1)));
  const deal = dealCards(players.length, random, rules.highestRank);
  const bots = players.map(() => BOTS[Math.floor(random() * BOTS.length)]!);
  const hand = startHand(deal, rules, random);
  const moves: Move[] = [];
  const found: Found[] = [];
  while (hand.phase !== "over") {
    const player = waitingFor(hand)[0]!;
    const ending = endingIn(hand);
    const puzzle = ending && prove(ending);
    if (
      puzzle?.solutions.length === 1 &&
      puzzle.line.filter((move) => move.player === 0).length >= FEWEST_MOVES
    ) {
      const record: HandRecord = {
        format: RECORD_FORMAT,
        rules,
        players,
        deal,
        lots: hand.lots ?? undefined,
        moves: [...moves],
      };
      found.push({ record, solution: { ...puzzle.solutions[0]!, player }, puzzle });
    }
    moves.push(chooseMove(hand, player, bots[player]!, random));
    applyMove(hand, moves.at(-1)!);
  }
  return found;
}
