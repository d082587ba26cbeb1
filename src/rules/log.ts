import type { Hand } from "./hand.ts";
import type { Move, Play } from "./moves.ts";
import type { Player, Rank } from "./numbers.ts";
import { applyMove } from "./play.ts";

/** Any move that is not listed here stays secret. */
const PUBLIC_MOVES = ["revolution", "play", "pass"] as const;

export type PublicMove =
  Play | { readonly player: Player; readonly type: Exclude<(typeof PUBLIC_MOVES)[number], "play"> };

/** Something that everyone at the table has seen happen in a hand. */
export type LogLine =
  | PublicMove
  | { readonly type: "taxes-paid" }
  | { readonly type: "won-round"; readonly player: Player }
  | { readonly type: "went-out"; readonly player: Player; readonly place: Rank };

export function isPublicMove(line: Move | LogLine): line is PublicMove {
  return PUBLIC_MOVES.some((type) => type === line.type);
}

/** Makes a legal move, and gives what everyone sees of it. */
export function applyInPublic(hand: Hand, move: Move): LogLine[] {
  const { toBeat, phase } = hand;
  const placed = hand.finished.length;
  applyMove(hand, move);

  const lines: LogLine[] = isPublicMove(move) ? [move] : [];
  if (phase === "tax" && hand.phase === "play") lines.push({ type: "taxes-paid" });
  for (let place = placed; place < hand.finished.length; place++)
    lines.push({ type: "went-out", player: hand.finished[place]!, place });
  if (hand.phase !== "over" && toBeat !== null && hand.toBeat === null)
    lines.push({ type: "won-round", player: toBeat.player });
  return lines;
}
