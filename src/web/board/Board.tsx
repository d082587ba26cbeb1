import "./board.css";
import type { ComponentChildren, JSX } from "preact";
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
  /** Laid over the table. */
  children?: ComponentChildren;
}

/** The chairs, and what lies between them. It fills the box that it is given. */
export function Board({ position, children }: BoardProps): JSX.Element {
  const t = useText(gameText);
  const { players, chairs, clockwise } = position;
  const round = placesRound(chairs.length);
  const places = players.map((_, player) => round[chairs.indexOf(player)]!);
  const rounds = roundsOf(position.log);
  const shown = rounds.findLast(({ moves }) => moves.length > 0);
  return (
    <section class="board" aria-label={t("table")}>
      <div class="board-room" data-crowded={chairs.length > 6}>
        <div class="board-cloth" />
        <Centre position={position} rounds={rounds} places={places} />
        <ol class="plain-list board-seats" aria-label={t("players")}>
          {players.map(({ id }, player) => (
            <Seat
              key={id}
              position={position}
              player={player}
              place={places[player]!}
              move={shown?.moves.findLast((move) => move.player === player)}
            />
          ))}
        </ol>
        <Flights position={position} places={places} />
        <p class="board-direction">
          <Icon
            name={clockwise ? "clockwise" : "counterclockwise"}
            label={t(clockwise ? "clockwise" : "counterclockwise")}
          />
        </p>
      </div>
      {children}
    </section>
  );
}
