import type { GameView, RoomView } from "../../../table/wire/view.ts";

/** The scored game that ended with the last hand, whether it was played out or ended in the break that followed. */
export function endedGame({ games, lastHand }: RoomView): GameView | undefined {
  return games.find(({ number, winners }) => number === lastHand?.game?.number && winners);
}
