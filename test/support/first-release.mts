// The types of release 0.1.0, as a program that depends on them would state them. It is compiled, and never run.
import * as d from "dalmuti";
import * as b from "dalmuti/bots";

/** Compiles only if either type can stand for the other. */
declare function same<A, B>(...differ: [A, B] extends [B, A] ? [] : [never]): void;

type Cards = readonly number[];
type Taxes = "simultaneous" | "peon-first" | "none";
type Rules = { readonly taxes: Taxes; readonly highestRank: number };
type Play = { player: number; type: "play"; cards: Cards };
type Move =
  | Play
  | { player: number; type: "tax"; cards: Cards }
  | { player: number; type: "pass" | "revolution" | "decline" };
type Phase = "revolution" | "tax" | "play" | "over";
type Code =
  | "hand-over"
  | "wrong-phase"
  | "not-your-turn"
  | "must-lead"
  | "cards-not-held"
  | "not-a-set"
  | "wrong-count"
  | "too-weak";
type Refusal = { code: Code; message: string };
type Scoring = "none" | "standard" | "philanthropic";
type Seating = "standard" | "fewest-moves";
type Chairs<T> = { seated: readonly T[]; clockwise: boolean };
type Random = () => number;
type Bot = (view: View, random: Random) => Move;

interface Hand {
  rules: Rules;
  phase: Phase;
  order: number[];
  counts: number[][];
  cardCounts: number[];
  turn: number;
  toBeat: Play | null;
  finished: number[];
  history: Move[];
  exchanges: { dalmuti: number; peon: number; size: number; tribute: Cards | null; gift: Cards | null }[];
}

interface View {
  me: number;
  rules: Rules;
  phase: "revolution" | "tax" | "play";
  order: number[];
  hand: number[];
  cardCounts: number[];
  finished: number[];
  toBeat: { player: number; cards: number[] } | null;
  history: Move[];
  tax: { gave: number[]; received: number[] } | null;
  legalMoves: Move[];
}

interface HandRecord {
  format: "dalmuti-hand/1";
  rules?: Partial<Rules>;
  house?: { scoring?: Scoring; seating?: Seating; chores?: boolean };
  players: string[];
  deal: readonly Cards[];
  moves: Move[];
}

type Replay =
  | { ok: true; record: HandRecord; hand: Hand }
  | { ok: false; move: number; code: Code; message: string; record: HandRecord }
  | { ok: false; move: null; code: "bad-record"; message: string };

same<
  [d.Card, d.Counts, d.Deal, d.Draw],
  [number, number[], readonly Cards[], { order: number[]; cards: number[][] }]
>();
same<[d.Hand, d.Phase, d.Move, d.View, b.Move, b.View], [Hand, Phase, Move, View, Move, View]>();
same<
  [d.Rules, d.Taxes, d.Scoring, d.Seating, d.Chairs<string>],
  [Rules, Taxes, Scoring, Seating, Chairs<string>]
>();
same<[d.Refusal, d.RefusalCode, d.HandRecord, d.Replay], [Refusal, Code, HandRecord, Replay]>();
same<[d.Random, d.Bot, b.Bot, b.Level], [Random, Bot, Bot, "easy" | "medium" | "expert"]>();
same<d.Role, "greater-dalmuti" | "lesser-dalmuti" | "merchant" | "lesser-peon" | "greater-peon">();

b.bots satisfies Record<b.Level, Bot>;
d satisfies {
  JESTER: number;
  MAX_PLAYERS: number;
  MIN_PLAYERS: number;
  RECORD_FORMAT: "dalmuti-hand/1";
  STANDARD_RULES: Rules;
  applyMove: (hand: Hand, move: Move) => void;
  cardsOf: (counts: Cards) => number[];
  checkMove: (hand: Hand, move: Move) => Refusal | null;
  copyHand: (hand: Hand) => Hand;
  countsOf: (cards: Cards) => number[];
  dealCards: (players: number, random: Random, highestRank?: number) => number[][];
  deckOf: (highestRank: number) => number[];
  drawForRanks: (players: number, random: Random, highestRank?: number) => d.Draw;
  legalMoves: (hand: Hand, player: number) => Move[];
  movers: <T>(before: Chairs<T>, after: Chairs<T>) => T[];
  playOut: (hand: Hand, bots: readonly Bot[], random: Random, moves?: Move[]) => number[];
  pointsFor: <T>(scoring: Scoring, ranking: readonly T[], finished: readonly T[]) => number[];
  rankOfSet: (cards: Cards) => number | null;
  replay: (input: unknown, onMove?: (move: Move, hand: Hand) => void) => Replay;
  reseat: <T>(seating: Seating, chairs: Chairs<T>, ranking: readonly T[]) => Chairs<T>;
  reseatReversed: <T>(seating: Seating, chairs: Chairs<T>, ranking: readonly T[]) => Chairs<T>;
  roleAt: (rank: number, players: number) => d.Role;
  seededRandom: (seed: number) => Random;
  startHand: (deal: readonly Cards[], options?: Partial<Rules>) => Hand;
  tryMove: (hand: Hand, move: Move) => Refusal | null;
  viewOf: (hand: Hand, me: number) => View;
  waitingFor: (hand: Hand) => number[];
  withNewcomer: <T>(ranking: readonly T[], newcomer: T) => T[];
};

// Inside the project these would be mix-ups. Outside, a card, a player and a rank are all just numbers.
const hand = d.startHand([[1], [2]]);
d.viewOf(hand, d.JESTER);
d.roleAt(hand.turn, 2);
d.countsOf(hand.order);
d.legalMoves(hand, d.viewOf(hand, 0).hand[0]);
