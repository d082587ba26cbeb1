import type { GameView, RoomView } from "../../table/wire/view.ts";

/** The scored game that ended with the last hand: played out by it, or ended during it or in the break after it. */
export function endedGame({ games, lastHand }: RoomView): GameView | undefined {
  return games.find(({ number, state, closedIn }) =>
    state === "played-out" ? number === lastHand?.game?.number : closedIn === lastHand?.number,
  );
}
