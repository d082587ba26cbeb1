import "./line.css";
import type { JSX } from "preact";
import type { Move } from "../../rules/moves.ts";
import { CardSet } from "../cards/Card.tsx";
import t from "../platform/languages/texts/coach.ts";
import { Name } from "../ui/Name.tsx";

/** A forced line of play, as whoever makes its first move sees it. `name` is theirs, unless they are the reader. */
export function Line({ moves, name }: { moves: readonly Move[]; name?: string }): JSX.Element {
  return (
    <ol class="line plain-list" aria-label={t("line.title")}>
      {moves.map((move, index) => {
        const side = move.player === moves[0]!.player ? "own" : "other";
        return (
          <li key={index} class={`line-${side}`}>
            <b>{side === "own" && name ? <Name>{name}</Name> : t(`line.${side}`)}</b>
            {"cards" in move ? <CardSet cards={move.cards} /> : <i>{t("move.pass")}</i>}
          </li>
        );
      })}
    </ol>
  );
}
