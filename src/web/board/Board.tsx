import "./board.css";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isReversed } from "../../rules/revolution.ts";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
import { useFrameLater, useOneByOne } from "../ui/frames.ts";
import { Icon } from "../ui/Icon.tsx";
import { Centre } from "./Centre.tsx";
import { Flights } from "./Flights.tsx";
import { placesRound } from "./places.ts";
import type { Position } from "./position.ts";
import { roundsOf } from "./rounds.ts";
import { Seat } from "./Seat.tsx";

interface BoardProps {
  position: Position;
  /** What is said at each seat, by its occupant's id. */
  bubbles?: Record<number, ComponentChildren>;
  /** Laid over the table. */
  children?: ComponentChildren;
}

/** The chairs, and what lies between them. It fills the box that it is given. */
export function Board({ position, bubbles, children }: BoardProps): JSX.Element {
  const t = useText(gameText);
  // A move is drawn a frame after all else that it changes. A deal starts from an empty table.
  const before = useFrameLater(position);
  const dealt = before.stage === "over" && (position.stage === "deal" || position.stage === "ready");
  const shown = dealt ? position : before;
  const seated = useOneByOne(shown.players.length, dealt);
  const room = useMemo(
    () => <Room position={shown} bubbles={bubbles} seated={seated} />,
    [shown, bubbles, seated],
  );
  return (
    <section ref={useMeasured(position.stage === "over")} class="board" aria-label={t("table")}>
      {room}
      {children}
    </section>
  );
}

function Room({ position, bubbles, seated }: BoardProps & { seated: number }): JSX.Element {
  const t = useText(gameText);
  const { players, chairs, clockwise } = position;
  const round = placesRound(chairs.length);
  const places = players.map((_, player) => round[chairs.indexOf(player)]!);
  const rounds = roundsOf(position.log);
  const shown = rounds.findLast(({ moves }) => moves.length > 0);
  const direction = clockwise ? "clockwise" : "counterclockwise";
  return (
    <div
      class="board-room"
      data-crowded={chairs.length > 6}
      data-overturned={isReversed(position.order)}
      style={{ "--columns": chairs.length > 10 ? 4 : 3 }}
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
            move={shown?.moves.findLast((move) => move.player === player)}
          >
            {bubbles?.[id]}
          </Seat>
        ))}
      </ol>
      {seated === players.length && <Flights key={position.stage} position={position} places={places} />}
      <p class="board-direction">
        <Icon name={direction} label={t(direction)} />
      </p>
    </div>
  );
}

/**
 * Keeps the size of the board and of its room in `--width` and `--height`: WebKit zooms text in container units
 * twice over. When a hand is over the board grows for the coronation, and the room stays as the last set found it.
 */
function useMeasured(over: boolean): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null);
  const ofRoom = useRef<DOMRectReadOnly>(undefined);
  useLayoutEffect(() => {
    const board = element.current!;
    const observer = new ResizeObserver(([entry]) => {
      const size = entry!.contentRect;
      const grown = over && size.width === ofRoom.current?.width && size.height > ofRoom.current.height;
      if (!grown) ofRoom.current = size;
      keepSize(board, size);
      keepSize(board.querySelector(".board-room")!, ofRoom.current!);
    });
    observer.observe(board);
    return () => observer.disconnect();
  }, [over]);
  return element;
}

function keepSize({ style }: HTMLElement, { width, height }: DOMRectReadOnly): void {
  style.setProperty("--width", `${width}px`);
  style.setProperty("--height", `${height}px`);
}
