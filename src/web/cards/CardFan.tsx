import "./card-fan.css";
import type { JSX } from "preact";
import { CardFace } from "./Card.tsx";

const RANKS = [12, 9, 6, 1, 4, 7, 13];
const MIDDLE = RANKS.indexOf(1);

/** The Dalmuti in front, with the court fanned out behind. Set `--card-width` on an ancestor. */
export function CardFan(): JSX.Element {
  return (
    <div class="card-fan-out" aria-hidden="true">
      {RANKS.map((rank, index) => (
        <CardFace
          key={rank}
          rank={rank}
          style={{ "--place": index - MIDDLE, "--depth": Math.abs(index - MIDDLE) }}
        />
      ))}
    </div>
  );
}
