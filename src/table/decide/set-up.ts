import { deckCounts, holds } from "../../rules/cards.ts";
import type { Hand } from "../../rules/hand.ts";
import { callOf, type Move } from "../../rules/moves.ts";
import { startHand, tryMove } from "../../rules/play.ts";
import { mayRevolt } from "../../rules/revolution.ts";
import type { TableEvent } from "../fold/events.ts";
import type { Settings } from "../state/settings.ts";
import type { Table } from "../state/table.ts";
import { type Refusal, refusal } from "../wire/refusals.ts";
import type { SetUp } from "../wire/set-up.ts";
import type { Decision } from "./decision.ts";

/** Seats the person of the device `key` and their bots at a new table, and plays the hand as far as it has got. */
export function decideSetUp(table: Table, key: string, setUp: SetUp): Decision {
  if (table.people.length > 0) return refusal("not-now");
  const hand = dealtHand(setUp);
  if ("code" in hand) return hand;
  const { players, deal, own, levels, faces, settings } = setUp;
  const { rules, lots } = hand;
  const played = playedSoFar(hand, setUp);
  if (!Array.isArray(played)) return played;

  // The first to join is the host.
  const joining = [...new Set([own, ...players.keys()])];
  const seats = players.map((_, player) => joining.indexOf(player) + 1);
  return [
    ...joining.map(
      (player): TableEvent => ({
        type: "joined",
        name: players[player]!,
        key: player === own ? key : null,
        bot: player === own ? null : levels[player]!,
      }),
    ),
    ...seats.map((person, player): TableEvent => ({ type: "face-changed", person, face: faces[player]! })),
    { type: "configured", settings: { ...settings, ...(rules as Partial<Settings>) } },
    { type: "dealt", seats, deal: deal.map((cards) => [...cards]), draw: null, rules, ...(lots && { lots }) },
    ...played,
  ];
}

function dealtHand({ players, rules, deal, lots, own, levels, faces }: SetUp): Hand | Refusal {
  const unfit = (message: string): Refusal => ({ code: "bad-message", message });
  if (!deal[own] || [players, levels, faces].some(({ length }) => length !== deal.length))
    return unfit("Each hand of the deal needs a name, a level and a face, and one must be the person's.");
  try {
    const hand = startHand(deal, rules, lots);
    return holds(deckCounts(hand.rules.highestRank), deal.flat())
      ? hand
      : unfit("The deal holds cards that the deck does not.");
  } catch (error) {
    return unfit((error as Error).message);
  }
}

/** Makes the moves on `hand`. A table takes the choice of a revolution with the last Ready, not as a move. */
function playedSoFar(hand: Hand, { moves, underWay }: SetUp): Decision {
  if (moves.length === 0 && !underWay) return [];
  const isCall = (move?: Move): boolean => move?.type === "revolution" || move?.type === "decline";
  const { order, rules, turn, phase } = hand;
  const events = order
    .filter((player) => mayRevolt(player, order.length, rules))
    .map((player): TableEvent => ({ type: "readied", player, revolution: moves[0]?.type === "revolution" }));
  if (underWay && phase === "revolution" && !isCall(moves[0])) tryMove(hand, callOf(turn, "decline"));
  for (const move of moves) {
    const refused = tryMove(hand, move);
    if (refused) return refused;
    if (!isCall(move)) events.push({ type: "moved", move });
  }
  return events;
}
