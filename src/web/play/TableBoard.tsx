import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { DealtView } from "../../table/wire/view.ts";
import { Board, type RoomProps } from "../board/Board.tsx";
import type { GameConnection } from "../connection/connection.ts";
import { usePainted } from "../ui/frames.ts";
import { lazy } from "../ui/lazy.tsx";
import { startSound } from "./moments/sounds.ts";
import type { Bubbles } from "./moments/Talk.tsx";
import { positionOf } from "./position.ts";

const Moments = lazy(async () => (await import("./moments/Moments.tsx")).Moments, null);

interface TableBoardProps {
  connection: GameConnection;
  /** The view to draw, which on a shared device is not the connection's own. */
  table: DealtView;
  /** For a screen that also shows the talk off the board. */
  bubbles?: Bubbles;
  Room?: ComponentType<RoomProps>;
  plain?: boolean;
  onFigures?: () => void;
}

/** The board of a live table. Its ceremonies are fetched once the first cards are on screen. */
export function TableBoard({ table, bubbles: given, Room, ...rest }: TableBoardProps): JSX.Element {
  useLayoutEffect(() => void setTimeout(startSound), []);
  const own = useSignal({});
  const bubbles = given ?? own;
  const painted = usePainted();
  // The table stays the same way round whoever holds the device.
  const position = useMemo(
    () => ({ ...positionOf(table, rest.connection.view.value.you.id), unranked: rest.plain }),
    [table],
  );
  return (
    <Board position={position} bubbles={bubbles.value} Room={Room}>
      {painted && <Moments position={position} bubbles={bubbles} {...rest} />}
    </Board>
  );
}
