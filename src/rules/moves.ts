import { isSameCards, JESTER } from "./cards.ts";
import type { Card, Player } from "./numbers.ts";
import { MAX_PLAYERS } from "./options.ts";

/** A set, led or played on another. */
export interface Play {
  readonly player: Player;
  readonly type: "play";
  readonly cards: readonly Card[];
}

/** A Dalmuti's gift to their Peon. */
export interface Tax {
  readonly player: Player;
  readonly type: "tax";
  readonly cards: readonly Card[];
}

/** The highest Merchant's choice in the Merchants' exchange. */
export interface Offer {
  readonly player: Player;
  readonly type: "exchange";
  /** Another Merchant, or null for no exchange. */
  readonly partner: Player | null;
  /** Every move of the phase `tax` lists the cards that it chooses. Here chance does, so there are none. */
  readonly cards: readonly Card[];
}

/** A move without cards. `decline` is keeping quiet about both Jesters. */
export interface Call {
  readonly player: Player;
  readonly type: "pass" | "revolution" | "decline";
}

/** Anything that a player can do. */
export type Move = Play | Tax | Offer | Call;

// Moves are frozen and shared, so that play-outs allocate none and no bot can alter one.
const perPlayer = <T>(make: (player: Player) => T): T[] =>
  Array.from({ length: MAX_PLAYERS }, (_, player) => make(player));
const passes = perPlayer((player) => callOf(player, "pass"));
const plays = perPlayer(() => new Array<Play | null>((JESTER + 1) * JESTER * 3).fill(null));
const taxes = perPlayer(() => new Array<Tax | null>((JESTER + 1) ** 3).fill(null));

export function callOf(player: Player, type: Call["type"]): Call {
  return Object.freeze({ player, type });
}

export function passOf(player: Player): Call {
  return passes[player]!;
}

/** `naturals` cards of `rank` with `jesters` Jesters. Jesters on their own are naturals of rank 13. */
export function playOf(player: Player, rank: Card, naturals: number, jesters: number): Play {
  const known = plays[player]!;
  const index = (rank * JESTER + naturals) * 3 + jesters;
  known[index] ??= newPlay(player, rank, naturals, jesters);
  return known[index];
}

function newPlay(player: Player, rank: Card, naturals: number, jesters: number): Play {
  const cards = Array.from({ length: naturals + jesters }, (_, i) => (i < naturals ? rank : JESTER));
  return Object.freeze({ player, type: "play", cards: Object.freeze(cards) });
}

/** A gift of one, two or three cards, in ascending order. */
export function taxOf(player: Player, first: Card, second: Card | 0 = 0, third: Card | 0 = 0): Tax {
  const known = taxes[player]!;
  const index = (third * (JESTER + 1) + second) * (JESTER + 1) + first;
  known[index] ??= newTax(player, [first, second, third].filter(Boolean));
  return known[index];
}

function newTax(player: Player, cards: Card[]): Tax {
  return Object.freeze({ player, type: "tax", cards: Object.freeze(cards) });
}

export function offerOf(player: Player, partner: Player | null): Offer {
  return Object.freeze({ player, type: "exchange", partner, cards: Object.freeze([]) });
}

/** The same move as `legalMoves` would list it: frozen, with its cards ascending. */
export function tidyMove(move: Move): Move {
  if (move.type === "exchange") return offerOf(move.player, move.partner);
  if (move.type === "pass") return passOf(move.player) ?? callOf(move.player, move.type);
  if (!("cards" in move)) return callOf(move.player, move.type);
  const cards = Object.freeze(move.cards.toSorted((a, b) => a - b));
  return Object.freeze({ player: move.player, type: move.type, cards });
}

export function isSameMove(a: Move, b: Move): boolean {
  if (a === b) return true;
  if (a.player !== b.player || a.type !== b.type) return false;
  if (a.type === "exchange") return a.partner === (b as Offer).partner;
  return !("cards" in a && "cards" in b) || isSameCards(a.cards, b.cards);
}
