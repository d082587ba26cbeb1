import "./seat.css";
import type { ComponentChildren, JSX } from "preact";
import type { Card, Player } from "../../rules/numbers.ts";
import { CardFace } from "../cards/Card.tsx";
import { Face } from "../cards/Face.tsx";
import { RoleChair } from "../cards/RoleChair.tsx";
import common from "../platform/languages/texts/common.ts";
import t from "../platform/languages/texts/game.ts";
import { roleName, wordCards } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import { type Place, placeStyle } from "./places.ts";
import { nextRoleOf, type Position, roleOf } from "./position.ts";

interface SeatProps {
  position: Position;
  player: Player;
  place: Place;
  /** Their latest move in the round on show was a pass. */
  passed: boolean;
  /** How many letters fit on a line of the plate. */
  room: number;
  children: ComponentChildren;
}

const FEW_CARDS = 3;

export function Seat({ position, player, place, passed, room, children }: SeatProps): JSX.Element {
  const { cardCounts, finished, draw, log } = position;
  const { id, name, face = id, bot, away, covered } = position.players[player]!;
  const count = cardCounts[player]!;
  const isOut = finished.includes(player) && count === 0;
  const role = roleOf(position, player);
  const next = isOut && nextRoleOf(position, player);
  const title = next ? t("nextRole", { role: roleName(next) }) : role && roleName(role);
  const long = lettersIn(name) > room;
  const awaited = position.awaited.includes(player);
  const drawn = log.length === 0 && draw?.[player];
  return (
    <li
      class={classes(
        "seat",
        role && `seat-${role}`,
        isOut && "seat-out",
        next && "seat-promised",
        long && "seat-long",
        drawn && "seat-drawing",
        (away || covered) && "seat-away",
        player === position.own && "seat-own",
      )}
      style={{ ...placeStyle(place), "--letters": lettersIn(name), "--player": player }}
      data-talking={Boolean(children)}
      aria-current={awaited}
    >
      {position.furnished && role && <RoleChair role={role} />}
      <Face face={face} bot={bot} role={role} />
      <div class="seat-plate">
        <p class="seat-name">
          <Name>{name}</Name>
          {bot && <span class="visually-hidden">{t("bot")}</span>}
        </p>
        {title && <p class="seat-role">{title}</p>}
      </div>
      {covered ? <Icon name="bot" label={t("covered")} /> : away && <Icon name="away" label={t("away")} />}
      {isOut ? (
        <b class="seat-place" role="img" aria-label={t("place", { number: finished.indexOf(player) + 1 })}>
          <Icon name="check" />
        </b>
      ) : (
        <span
          class={classes("seat-count", count <= FEW_CARDS && "seat-count-low")}
          role="img"
          aria-label={common("cards", { count })}
        >
          {[0, -1, 1].slice(0, count).map((side) => (
            <i key={side} style={{ "--side": side }} />
          ))}
          <b>{count}</b>
        </span>
      )}
      {drawn ? <Drawn cards={drawn} /> : passed && <i class="seat-move">{t("passed")}</i>}
      {children}
    </li>
  );
}

/** About how wide a name is, so that a long one can be set smaller before it takes a second line. */
export function lettersIn(name: string): number {
  return name.length + (name.match(/[\u2e80-\ud7a3A-Z]/g)?.length ?? 0) * 0.7;
}

function Drawn({ cards }: { cards: readonly Card[] }): JSX.Element {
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
