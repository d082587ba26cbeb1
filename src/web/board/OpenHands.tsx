import "./open-hands.css";
import type { JSX } from "preact";
import { CardSet } from "../cards/Card.tsx";
import { Name } from "../ui/Name.tsx";
import type { Position } from "./position.ts";

/** The cards of a position that lie face up, a row for each player. They go beside the board or under it. */
export function OpenHands({ position }: { position: Position }): JSX.Element {
  const { order, players, open, awaited } = position;
  return (
    <ol class="plain-list open-hands">
      {order
        .filter((player) => open?.[player]?.length)
        .map((player) => (
          <li key={player} aria-current={awaited.includes(player)}>
            <Name>{players[player]!.name}</Name>
            <CardSet cards={open![player]!} mostFanned={0} />
          </li>
        ))}
    </ol>
  );
}
