import { type Counts, holds, JESTER, rankOfSet } from "./cards.ts";
import { type Hand, waitingFor } from "./hand.ts";
import { callOf, type Move, type Offer, offerOf, passOf, playOf, taxOf } from "./moves.ts";
import type { Card, Player } from "./numbers.ts";
import { type Rules, STANDARD_RULES } from "./options.ts";
import { merchantsOf } from "./roles.ts";
import { exchangeOf } from "./taxes.ts";

/** More cards than any set has. */
const MOST_NAMED = 20;

/** Why a move is refused, in the order checked. */
export type RefusalCode =
  | "hand-over"
  | "wrong-phase"
  | "not-your-turn"
  | "must-lead"
  | "cards-not-held"
  | "not-a-set"
  | "wrong-count"
  | "too-weak"
  | "wrong-partner";

/** Why a move was refused: a code, and a sentence in English. */
export interface Refusal {
  code: RefusalCode;
  message: string;
}

const PHASE_OF = {
  revolution: "revolution",
  decline: "revolution",
  tax: "tax",
  exchange: "tax",
  play: "play",
  pass: "play",
} as const;
const DUE = { revolution: "the choice of a revolution", tax: "taxes", play: "playing or passing" } as const;

const refuse = (code: RefusalCode, message: string): Refusal => ({ code, message });
const cardsInWords = (count: number): string => (count === 1 ? "1 card" : `${count} cards`);

/** Null if the move is legal. Its cards may come in any order. */
export function checkMove(hand: Hand, move: Move): Refusal | null {
  if (hand.phase === "over") return refuse("hand-over", "The hand is over.");
  if (PHASE_OF[move.type] !== hand.phase) return refuse("wrong-phase", `It is time for ${DUE[hand.phase]}.`);
  if (!waitingFor(hand).includes(move.player))
    return refuse("not-your-turn", "It is not this player's turn.");
  if (hand.phase === "tax" && (move.type === "exchange") !== (move.player === hand.trade?.merchant))
    return refuse("not-your-turn", "Only Dalmutis give taxes, and only the highest Merchant may exchange.");
  if (move.type === "exchange") {
    return offers(hand.order.length).some(({ partner }) => partner === move.partner)
      ? null
      : refuse("wrong-partner", "The partner in an exchange is another Merchant.");
  }
  if (move.type === "pass" && hand.toBeat === null) return refuse("must-lead", "The leader may not pass.");
  if (move.type !== "play" && move.type !== "tax") return null;

  const { cards } = move;
  if (!holds(hand.counts[move.player]!, cards)) {
    const named = cards.length > MOST_NAMED ? `those ${cards.length} cards` : cards.join(", ");
    return refuse("cards-not-held", `The player does not hold ${named}.`);
  }
  if (move.type === "tax") {
    const { size } = exchangeOf(hand, move.player)!;
    return cards.length === size
      ? null
      : refuse("wrong-count", `This Dalmuti gives exactly ${cardsInWords(size)}.`);
  }
  const rank = rankOfSet(cards);
  if (rank === null) return refuse("not-a-set", "A set is one or more cards of one rank, with any Jesters.");
  if (hand.toBeat === null) return null;
  const toBeat = hand.toBeat.cards;
  if (cards.length !== toBeat.length)
    return refuse("wrong-count", `This round is played with ${cardsInWords(toBeat.length)} at a time.`);
  if (rank <= worstToFollow(toBeat, hand.rules)) return null;
  return hand.rules.ties === "allowed"
    ? refuse("too-weak", `Only a rank of ${toBeat[0]} or lower may follow this set.`)
    : refuse("too-weak", `Only a rank lower than ${toBeat[0]} beats this set.`);
}

/** The worst rank that may follow a set, whose cards are ascending. */
export function worstToFollow(toBeat: readonly Card[], rules: Rules): Card {
  return rules.ties === "allowed" ? toBeat[0]! : toBeat[0]! - 1;
}

/** Every move open to the player now: plays from the best rank up, then the pass. Empty if they must wait. */
export function legalMoves(hand: Hand, player: Player): Move[] {
  const counts = hand.counts[player]!;
  if (hand.phase === "play") {
    return player === hand.turn ? turnMoves(player, counts, hand.toBeat?.cards, hand.rules) : [];
  }
  if (!waitingFor(hand).includes(player)) return [];
  if (hand.phase === "revolution") return calls(player);
  if (player === hand.trade?.merchant) return offers(hand.order.length);
  return gifts(player, counts, exchangeOf(hand, player)!.size);
}

export function turnMoves(
  player: Player,
  counts: Counts,
  toBeat: readonly Card[] | undefined,
  rules: Rules = STANDARD_RULES,
): Move[] {
  return toBeat ? follows(player, counts, toBeat, rules) : leads(player, counts);
}

export function calls(player: Player): Move[] {
  return [callOf(player, "revolution"), callOf(player, "decline")];
}

/** The highest Merchant's choices: no exchange, then each partner. */
export function offers(players: number): Offer[] {
  const [merchant, ...others] = merchantsOf(players);
  return [null, ...others].map((partner) => offerOf(merchant!, partner));
}

/** Whether these cards hold a set that may follow `toBeat`, which is ascending. */
export function canBeat(
  counts: Readonly<Counts>,
  toBeat: readonly Card[],
  rules: Rules = STANDARD_RULES,
): boolean {
  const naturals = Math.max(1, toBeat.length - counts[JESTER]!);
  for (let rank = worstToFollow(toBeat, rules); rank >= naturals; rank--)
    if (counts[rank]! >= naturals) return true;
  return false;
}

function leads(player: Player, counts: Counts): Move[] {
  const moves: Move[] = [];
  for (let rank = 1; rank <= JESTER; rank++) {
    const wild = rank === JESTER ? 0 : counts[JESTER]!;
    for (let naturals = 1; naturals <= counts[rank]!; naturals++) {
      for (let jesters = 0; jesters <= wild; jesters++) moves.push(playOf(player, rank, naturals, jesters));
    }
  }
  return moves;
}

function follows(player: Player, counts: Counts, toBeat: readonly Card[], rules: Rules): Move[] {
  const moves: Move[] = [];
  const size = toBeat.length;
  const wild = Math.min(counts[JESTER]!, size - 1);
  for (let rank = 1, worst = worstToFollow(toBeat, rules); rank <= worst; rank++) {
    for (let jesters = Math.max(0, size - counts[rank]!); jesters <= wild; jesters++) {
      moves.push(playOf(player, rank, size - jesters, jesters));
    }
  }
  moves.push(passOf(player));
  return moves;
}

export function gifts(player: Player, counts: Counts, size: number): Move[] {
  const moves: Move[] = [];
  for (let first = 1; first <= JESTER; first++) {
    if (counts[first] === 0) continue;
    if (size === 1) {
      moves.push(taxOf(player, first));
      continue;
    }
    for (let second = counts[first]! > 1 ? first : first + 1; second <= JESTER; second++) {
      if (counts[second] === 0) continue;
      if (size === 2) {
        moves.push(taxOf(player, first, second));
        continue;
      }
      for (let third = second; third <= JESTER; third++) {
        const taken = Number(third === first) + Number(third === second);
        if (counts[third]! > taken) moves.push(taxOf(player, first, second, third));
      }
    }
  }
  return moves;
}
