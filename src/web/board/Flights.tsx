import type { JSX } from "preact";
import { taxPairs } from "../../rules/roles.ts";
import { CardBack } from "../cards/Card.tsx";
import type { Place } from "./places.ts";
import type { Position } from "./position.ts";

interface Flight {
  from: number;
  to: number;
  delay: number;
}

const CARDS_SHOWN_DEALT = 12;

function flightsOf({ stage, order, log, taxes }: Position): Flight[] {
  const players = order.length;
  if (stage === "ready") {
    return Array.from({ length: CARDS_SHOWN_DEALT }, (_, i) => ({
      from: players - 1,
      to: i % players,
      delay: 60 * i,
    }));
  }
  const paid = log.at(-1)?.type === "taxes-paid";
  const peonsPay = taxes === "peon-first" ? stage === "tax" : paid;
  return taxPairs(players).flatMap(({ dalmuti, peon, size }) =>
    [0, 160]
      .slice(0, size)
      .flatMap((delay) => [
        ...(peonsPay ? [{ from: peon, to: dalmuti, delay }] : []),
        ...(paid ? [{ from: dalmuti, to: peon, delay }] : []),
      ]),
  );
}

/** Face-down cards on their way from chair to chair, as they are dealt and taxed. */
export function Flights({ position, places }: { position: Position; places: Place[] }): JSX.Element {
  return (
    <div key={position.stage}>
      {flightsOf(position).map(({ from, to, delay }, index) => (
        <CardBack
          key={index}
          class="flight"
          style={{
            "--from-x": places[from]!.x,
            "--from-y": places[from]!.y,
            "--x": places[to]!.x,
            "--y": places[to]!.y,
            "--delay": delay,
            "--time": position.stage === "ready" ? "380ms" : "900ms",
          }}
        />
      ))}
    </div>
  );
}
