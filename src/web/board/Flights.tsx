import type { JSX } from "preact";
import type { Card, Player } from "../../rules/numbers.ts";
import { taxPairs } from "../../rules/roles.ts";
import { CardBack, CardFace } from "../cards/Card.tsx";
import { type Place, placeStyle } from "./places.ts";
import type { Position } from "./position.ts";

interface Flight {
  from: Player;
  to: Player;
  delay: number;
  /** Face down without it. */
  card?: Card;
}

const CARDS_SHOWN_DEALT = 12;

function flightsOf({ stage, order, log, taxes, paid }: Position): Flight[] {
  const players = order.length;
  if (stage === "ready") {
    return Array.from({ length: CARDS_SHOWN_DEALT }, (_, i) => ({
      from: players - 1,
      to: i % players,
      delay: 60 * i,
    }));
  }
  const dalmutisPay = log.at(-1)?.type === "taxes-paid";
  const peonsPay = taxes === "peon-first" ? stage === "tax" : dalmutisPay;
  return taxPairs(players).flatMap(({ dalmuti, peon, size }) =>
    [0, 1]
      .slice(0, size)
      .flatMap((i) => [
        ...(peonsPay ? [{ from: peon, to: dalmuti, delay: 200 * i, card: paid?.[peon]?.[i] }] : []),
        ...(dalmutisPay ? [{ from: dalmuti, to: peon, delay: 200 * i, card: paid?.[dalmuti]?.[i] }] : []),
      ]),
  );
}

/** Cards on their way from chair to chair, as they are dealt and taxed. */
export function Flights({ position, places }: { position: Position; places: Place[] }): JSX.Element {
  return (
    <div key={position.stage} class={position.stage === "ready" ? "flights" : "flights flights-of-tax"}>
      {flightsOf(position).map(({ from, to, delay, card }, index) => {
        const { x, y } = places[from]!;
        return (
          <div
            key={index}
            style={{ ...placeStyle(places[to]!), "--from-x": x, "--from-y": y, "--delay": delay }}
          >
            {card ? <CardFace rank={card} /> : <CardBack />}
          </div>
        );
      })}
    </div>
  );
}
