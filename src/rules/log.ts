import type { Hand } from "./hand.ts";
import type { Move, Play } from "./moves.ts";
import type { Player, Rank } from "./numbers.ts";
import { applyMove } from "./play.ts";
import { nextRankOf } from "./ranking.ts";
import { tradersOf } from "./taxes.ts";

/** Any move that is not listed here stays secret. */
const PUBLIC_MOVES = ["revolution", "play", "pass"] as const;

export type PublicMove =
  Play | { readonly player: Player; readonly type: Exclude<(typeof PUBLIC_MOVES)[number], "play"> };

/** Something that everyone at the table has seen happen in a hand. */
export type LogLine =
  | PublicMove
  /** `traders` are the two Merchants who exchanged a card, if any did. */
  | { readonly type: "taxes-paid"; readonly traders?: readonly Player[] }
  | { readonly type: "won-round"; readonly player: Player }
  /** `rank` is the next hand's, where the throne's fall makes that differ from `place`. */
  | { readonly type: "went-out"; readonly player: Player; readonly place: Rank; readonly rank?: Rank };

export function isPublicMove(line: Move | LogLine): line is PublicMove {
  return PUBLIC_MOVES.some((type) => type === line.type);
}

/** The two Merchants who have exchanged a card, if any have. Taxes are the first thing that a log tells. */
export function tradersIn([first]: readonly LogLine[]): readonly Player[] | undefined {
  return first?.type === "taxes-paid" ? first.traders : undefined;
}

/** Makes a legal move, and gives what everyone sees of it. */
export function applyInPublic(hand: Hand, move: Move): LogLine[] {
  const { phase } = hand;
  // Under binding passes a set can win the round as it is played.
  const top = move.type === "play" ? move : hand.toBeat;
  const placed = hand.finished.length;
  applyMove(hand, move);

  const lines: LogLine[] = isPublicMove(move) ? [move] : [];
  if (phase === "tax" && hand.phase === "play") {
    const traders = tradersOf(hand);
    lines.push({ type: "taxes-paid", ...(traders && { traders }) });
  }
  for (let place = placed; place < hand.finished.length; place++) {
    const player = hand.finished[place]!;
    const rank = nextRankOf(hand, player);
    lines.push({ type: "went-out", player, place, ...(rank !== place && { rank }) });
  }
  if (hand.phase !== "over" && top !== null && hand.toBeat === null)
    lines.push({ type: "won-round", player: top.player });
  return lines;
}
