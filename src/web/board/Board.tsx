import "./board.css";
import type { JSX } from "preact";
import type { TableView } from "../../table/wire/view.ts";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
import { Icon } from "../ui/Icon.tsx";
import { Centre } from "./Centre.tsx";
import { Flights } from "./Flights.tsx";
import { type Place, placesRound } from "./places.ts";
import { Results } from "./Results.tsx";
import { Revolution } from "./Revolution.tsx";
import { roundsOf } from "./rounds.ts";
import { Seat } from "./Seat.tsx";

/** All that is public: the chairs, and what lies between them. A player's own chair is at the bottom. */
export function Board({ table }: { table: TableView }): JSX.Element {
  const t = useText(gameText);
  const hand = table.hand!;
  const { seated, clockwise } = table.room.chairs;
  const chairs = placesRound(seated.length);
  const own = Math.max(0, seated.indexOf(table.you.id!));
  const places = hand.seats.map((id): Place => chairs.at(seated.indexOf(id) - own)!);
  const rounds = roundsOf(hand.log);
  const shown = rounds.findLast(({ moves }) => moves.length > 0);
  const over = table.stage === "over";
  return (
    <section class="board" aria-label={t("table")}>
      <div class="board-room" data-crowded={seated.length > 6} inert={over}>
        <div class="board-cloth" />
        <Centre key={hand.number} table={table} rounds={rounds} places={places} />
        <ol class="plain-list board-seats" aria-label={t("players")}>
          {hand.seats.map((id, player) => (
            <Seat
              key={id}
              table={table}
              player={player}
              place={places[player]!}
              move={shown?.moves.findLast((move) => move.player === player)}
            />
          ))}
        </ol>
        <Flights table={table} places={places} />
        <p class="board-direction">
          <Icon
            name={clockwise ? "clockwise" : "counterclockwise"}
            label={t(clockwise ? "clockwise" : "counterclockwise")}
          />
        </p>
      </div>
      <Revolution key={`revolution ${hand.number}`} table={table} />
      {over && <Results key={hand.number} table={table} />}
    </section>
  );
}
