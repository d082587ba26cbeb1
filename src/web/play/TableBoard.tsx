import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { DealtView } from "../../table/wire/view.ts";
import { Board, type RoomProps } from "../board/Board.tsx";
import type { GameConnection } from "../connection/connection.ts";
import { useFrameLater, usePainted } from "../ui/frames.ts";
import { lazy } from "../ui/lazy.tsx";
import { startSound } from "./moments/sounds.ts";
import type { Bubbles } from "./moments/Talk.tsx";
import { positionOf } from "./position.ts";

const Moments = lazy(async () => (await import("./moments/Moments.tsx")).Moments, null);

interface TableBoardProps {
  connection: GameConnection;
  /** The view to draw, which on a shared device is not the connection's own. */
  table: DealtView;
  /** Shows everyone on their throne, chair or stool, for which a phone has no room. */
  furnished?: boolean;
  Room?: ComponentType<RoomProps>;
  plain?: boolean;
  onLookBack?: () => void;
}

/** The board of a live table. Its ceremonies are fetched once the first cards are on screen. */
export function TableBoard({ table, furnished, Room, ...rest }: TableBoardProps): JSX.Element {
  useLayoutEffect(() => void setTimeout(startSound), []);
  const bubbles: Bubbles = useSignal({});
  // The cards in hand take two frames more than the board.
  const painted = useFrameLater(useFrameLater(usePainted()));
  // The table stays the same way round whoever holds the device.
  const position = useMemo(
    () => ({ ...positionOf(table, rest.connection.view.value.you.id), unranked: rest.plain, furnished }),
    [table],
  );
  return (
    <Board position={position} bubbles={bubbles.value} Room={Room}>
      {painted && <Moments position={position} bubbles={bubbles} {...rest} />}
    </Board>
  );
}
