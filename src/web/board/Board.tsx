import "./board.css";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isReversed } from "../../rules/revolution.ts";
import t from "../platform/languages/texts/game.ts";
import { useFrameLater, useOneByOne } from "../ui/frames.ts";
import { Centre } from "./Centre.tsx";
import { Flights } from "./Flights.tsx";
import { inPixels, measuresOf, type Size, useSizes } from "./measures.ts";
import { placesRound } from "./places.ts";
import type { Position } from "./position.ts";
import { roundsOf } from "./rounds.ts";
import { Seat } from "./Seat.tsx";

interface BoardProps {
  position: Position;
  /** What is said at each seat, by its occupant's id. */
  bubbles?: Record<number, ComponentChildren>;
  /** Stands in for the chairs and the cloth. */
  Room?: ComponentType<RoomProps>;
  /** Laid over the table. */
  children?: ComponentChildren;
}

/** The chairs, and what lies between them. It fills the box that it is given. */
export function Board({ position, bubbles, Room = RoundTable, children }: BoardProps): JSX.Element {
  // A move is drawn a frame after all else that it changes. A deal starts from an empty table.
  const before = useFrameLater(position);
  const dealt = before.stage === "over" && (position.stage === "deal" || position.stage === "ready");
  const shown = dealt ? position : before;
  const [element, sizes] = useSizes(position.stage === "over");
  const seated = useOneByOne(shown.players.length, dealt || !sizes);
  const room = useMemo(
    () => sizes && <Room position={shown} bubbles={bubbles} seated={seated} size={sizes.room} />,
    [Room, shown, bubbles, seated, sizes?.room],
  );
  return (
    <section
      ref={element}
      class="board"
      style={sizes && inPixels({ "--width": sizes.board.width, "--height": sizes.board.height })}
      aria-label={t("table")}
    >
      {room}
      {children}
    </section>
  );
}

export interface RoomProps extends Pick<BoardProps, "position" | "bubbles"> {
  /** How many have taken their chairs. */
  seated: number;
  size: Size;
}

function RoundTable({ position, bubbles, seated, size }: RoomProps): JSX.Element {
  const { players, chairs } = position;
  const round = placesRound(chairs.length);
  const places = players.map((_, player) => round[chairs.indexOf(player)]!);
  const rounds = roundsOf(position.log);
  const shown = rounds.findLast(({ moves }) => moves.length > 0);
  const { terse, centre, letters, style } = measuresOf(size, chairs.length);
  return (
    <div
      class="board-room"
      data-terse={terse}
      data-centre={centre}
      data-overturned={isReversed(position.order)}
      style={style}
    >
      <div class="board-cloth" />
      <Centre position={position} rounds={rounds} places={places} />
      <ol class="plain-list" aria-label={t("players")}>
        {players.slice(0, seated).map(({ id }, player) => (
          <Seat
            key={id}
            position={position}
            player={player}
            place={places[player]!}
            passed={shown?.moves.findLast((move) => move.player === player)?.type === "pass"}
            room={letters}
          >
            {bubbles?.[id]}
          </Seat>
        ))}
      </ol>
      {seated === players.length && <Flights key={position.stage} position={position} places={places} />}
    </div>
  );
}
