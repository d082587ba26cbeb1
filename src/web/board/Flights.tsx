import type { JSX } from "preact";
import { tradersIn } from "../../rules/log.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import { taxPairs } from "../../rules/roles.ts";
import { CardBack, CardFace } from "../cards/Card.tsx";
import { useFrameLater, usePainted } from "../ui/frames.ts";
import { type Place, placeStyle } from "./places.ts";
import type { Position } from "./position.ts";

interface Flight {
  from: Place;
  to: Place;
  delay: number;
  /** Face down without it. */
  card?: Card;
}

const DECK: Place = { x: 0.5, y: 0.45 };

function flightsOf({ stage, order, log, rules, paid }: Position, places: Place[]): Flight[] {
  if (stage === "ready")
    return places.map((to, player) => ({ from: DECK, to, delay: (500 * player) / places.length }));
  const dalmutisPay = log.at(-1)?.type === "taxes-paid";
  const peonsPay = rules.taxes === "peon-first" ? stage === "tax" : dalmutisPay;
  const paying = (payer: Player, payee: Player, i: number): Flight => ({
    from: places[payer]!,
    to: places[payee]!,
    delay: 200 * i,
    card: paid?.[payer]?.[i],
  });
  const taxes = taxPairs(order.length, rules).flatMap(({ dalmuti, peon, size }) =>
    [...Array(size).keys()].flatMap((i) => [
      ...(peonsPay ? [paying(peon, dalmuti, i)] : []),
      ...(dalmutisPay ? [paying(dalmuti, peon, i)] : []),
    ]),
  );
  const traders = (dalmutisPay && tradersIn(log)) || [];
  return [...taxes, ...traders.map((from, i) => paying(from, traders[1 - i]!, 0))];
}

/** Cards on their way from chair to chair, as they are dealt and taxed. */
export function Flights({ position, places }: { position: Position; places: Place[] }): JSX.Element {
  // They set off once the table and the cards in hand have each had their frame.
  const flights = useFrameLater(usePainted()) ? flightsOf(position, places) : [];
  return (
    <div class={position.stage === "ready" ? "flights" : "flights flights-of-tax"}>
      {flights.map(({ from, to, delay, card }, index) => (
        <div
          key={index}
          style={{
            ...placeStyle(to),
            "--from-x": from.x,
            "--from-y": from.y,
            "--delay": delay,
            "--held": card ? 1.6 : 1,
          }}
        >
          {card ? <CardFace rank={card} /> : <CardBack />}
        </div>
      ))}
    </div>
  );
}
