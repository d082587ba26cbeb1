import "./seat.css";
import type { JSX } from "preact";
import { JESTER } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import { roleAt } from "../../rules/roles.ts";
import { CardFace } from "../cards/Card.tsx";
import { rankColour } from "../cards/colours.ts";
import { RoleChair } from "../cards/RoleChair.tsx";
import commonText from "../platform/languages/en/common.json";
import gameText from "../platform/languages/en/game.json";
import roomText from "../platform/languages/en/room.json";
import { useText } from "../platform/languages/text.ts";
import { cardName, roleName, wordCards } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import type { Place } from "./places.ts";
import type { Position } from "./position.ts";

interface SeatProps {
  position: Position;
  player: Player;
  place: Place;
  /** Their latest in the round on show. */
  move: Move | undefined;
}

export function Seat({ position, player, place, move }: SeatProps): JSX.Element {
  const t = useText(gameText);
  const room = useText(roomText);
  const common = useText(commonText);
  const { stage, order, cardCounts, finished, draw } = position;
  const person = position.players[player]!;
  const role = roleAt(order.indexOf(player), order.length);
  const count = cardCounts[player]!;
  const isOut = finished.includes(player) && count === 0;
  const awaited = position.awaited.includes(player);
  const drawn = (stage === "ready" || stage === "deal") && draw?.[player];
  return (
    <li
      class={classes(
        "seat",
        `seat-${role}`,
        awaited && "seat-awaited",
        isOut && "seat-out",
        player === position.own && "seat-own",
      )}
      style={{ "--x": place.x, "--y": place.y }}
      aria-current={awaited}
    >
      <p class="seat-name">
        <Name>{person.name}</Name>
        {person.away && <Icon name="away" label={room("people.away")} />}
        {(person.bot || person.covered) && (
          <Icon name="bot" label={room(person.bot ? "people.bot" : "people.covered")} />
        )}
      </p>
      <p class="seat-role">{roleName(role)}</p>
      <RoleChair role={role} />
      {isOut ? (
        <b class="seat-place" role="img" aria-label={t("place", { number: finished.indexOf(player) + 1 })}>
          {finished.indexOf(player) + 1}
        </b>
      ) : (
        <b
          class={classes("seat-count", count > 0 && count <= 3 && "seat-count-low")}
          role="img"
          aria-label={common("cards", { count })}
        >
          {count}
        </b>
      )}
      {drawn ? <Drawn cards={drawn} /> : move && <LastMove key={move} move={move} />}
    </li>
  );
}

function Drawn({ cards }: { cards: readonly Card[] }): JSX.Element {
  const t = useText(gameText);
  return (
    <span
      class="seat-drawn"
      role="img"
      aria-label={t("drew", { cards: cards.map((card) => wordCards([card])).join(", ") })}
    >
      {cards.slice(0, 3).map((card, index) => (
        <CardFace key={index} rank={card} />
      ))}
    </span>
  );
}

function LastMove({ move }: { move: Move }): JSX.Element {
  const t = useText(gameText);
  if (move.type !== "play") return <i class="seat-move">{t("passed")}</i>;
  const rank = move.cards[0]!;
  return (
    <b
      class="seat-move seat-played"
      style={{ "--rank": rankColour(rank) }}
      role="img"
      aria-label={wordCards(move.cards, "subject")}
    >
      {rank === JESTER ? cardName(rank)[0] : rank}
      {move.cards.length > 1 && <small>×{move.cards.length}</small>}
    </b>
  );
}
