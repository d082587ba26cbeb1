import "./open-hands.css";
import type { JSX } from "preact";
import { countsOf } from "../../rules/cards.ts";
import { CardFace } from "../cards/Card.tsx";
import { wordCards } from "../platform/languages/words.ts";
import { Name } from "../ui/Name.tsx";
import type { Position } from "./position.ts";

/** The cards of a position that lie face up, a row for each player. They go beside the board or under it. */
export function OpenHands({
  position: { order, players, open, awaited },
}: {
  position: Position;
}): JSX.Element {
  return (
    <ol class="plain-list open-hands">
      {order.map((player) => {
        const cards = open?.[player];
        if (!cards?.length) return null;
        const counts = countsOf(cards);
        return (
          <li key={player} aria-current={awaited.includes(player)}>
            <Name>{players[player]!.name}</Name>
            <div role="img" aria-label={wordCards(cards, "subject")}>
              {[...new Set(cards)].map((card) => (
                <span key={card}>
                  <CardFace rank={card} />
                  {counts[card]! > 1 && <b>×{counts[card]}</b>}
                </span>
              ))}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
