import type { JSX } from "preact";
import { nextRoleOf, type Position, roleOf } from "../../board/position.ts";
import { Face } from "../../cards/Face.tsx";
import common from "../../platform/languages/texts/common.ts";
import t from "../../platform/languages/texts/game.ts";
import { roleName } from "../../platform/languages/words.ts";
import { Name } from "../../ui/Name.tsx";

/** All that the chairs show, in words, and in the order of play. */
export function Roster({ position }: { position: Position }): JSX.Element {
  const { players, order, cardCounts, finished, awaited } = position;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard
    <ol class="plain-list roster" aria-label={t("players")} tabIndex={0}>
      {order.map((player) => {
        const { id, name, face = id, bot, away, covered } = players[player]!;
        const count = cardCounts[player]!;
        const isOut = finished.includes(player) && count === 0;
        const role = roleOf(position, player);
        const next = isOut && nextRoleOf(position, player);
        const title = next ? t("nextRole", { role: roleName(next) }) : role && roleName(role);
        const absence = covered ? t("covered") : away && t("away");
        return (
          <li key={id} aria-current={awaited.includes(player)}>
            <Face face={face} bot={bot} role={role} />
            <p>
              <Name>{name}</Name>
              <small>{[title, absence].filter(Boolean).join(" · ")}</small>
            </p>
            {!isOut && <b>{common("cards", { count })}</b>}
          </li>
        );
      })}
    </ol>
  );
}
