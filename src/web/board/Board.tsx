import "./board.css";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isReversed } from "../../rules/revolution.ts";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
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
  const { players, chairs, clockwise } = position;
  const round = placesRound(chairs.length);
  const places = players.map((_, player) => round[chairs.indexOf(player)]!);
  const rounds = roundsOf(position.log);
  const shown = rounds.findLast(({ moves }) => moves.length > 0);
  const direction = clockwise ? "clockwise" : "counterclockwise";
  return (
    <section ref={useMeasured()} class="board" aria-label={t("table")}>
      <div
        class="board-room"
        data-crowded={chairs.length > 6}
        data-overturned={isReversed(position.order)}
        style={{ "--columns": chairs.length > 10 ? 4 : 3 }}
      >
        <div class="board-cloth" />
        <Centre position={position} rounds={rounds} places={places} />
        <ol class="plain-list" aria-label={t("players")}>
          {players.map(({ id }, player) => (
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
        <Flights position={position} places={places} />
        <p class="board-direction">
          <Icon name={direction} label={t(direction)} />
        </p>
      </div>
      {children}
    </section>
  );
}

/** Keeps an element's size in `--width` and `--height`. WebKit zooms text in container units twice over. */
function useMeasured(): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = element.current!;
    const observer = new ResizeObserver(([entry]) => {
      style.setProperty("--width", `${entry!.contentRect.width}px`);
      style.setProperty("--height", `${entry!.contentRect.height}px`);
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return element;
}
