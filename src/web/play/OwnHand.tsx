import "./own-hand.css";
import type { JSX } from "preact";
import { JESTER } from "../../rules/cards.ts";
import { roleAt } from "../../rules/roles.ts";
import { CardFace } from "../cards/Card.tsx";
import { RoleBadge } from "../cards/RoleChair.tsx";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
import { cardName } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";
import { isAsked } from "./prompt.ts";
import { canUse, copiesOf } from "./selection.ts";
import type { Turn } from "./turn.ts";

const MOST_EDGES = 4;
/** More ranks than this take a second row on a phone. */
const ONE_ROW = 5;

/** One stack for each rank held, so that forty cards fit as well as four. */
export function OwnHand({ turn }: { turn: Turn }): JSX.Element {
  const t = useText(gameText);
  const { table, view, selection } = turn;
  const { cards } = table.you;
  const ranks = [...new Set(cards)];
  const place = table.hand!.finished.indexOf(table.you.player!);
  const choosing = isAsked(table) && (table.stage === "play" || table.stage === "tax");
  const rows = ranks.length > ONE_ROW ? 2 : 1;
  return (
    <section
      class="own-hand"
      aria-label={t("yourHand")}
      style={{ "--rows": rows, "--columns": Math.ceil(ranks.length / rows), "--ranks": ranks.length }}
    >
      {place >= 0 && (
        <p class="own-hand-out">
          {t("out")}
          <RoleBadge role={roleAt(place, table.hand!.seats.length)} />
        </p>
      )}
      {ranks.map((rank) => {
        const count = copiesOf(cards, rank);
        const taken = copiesOf(selection, rank);
        const usable = choosing && canUse(view!, rank);
        const name = t(rank === JESTER ? "stack.jesters" : "stack.rank", {
          rank,
          name: cardName(rank),
          count,
        });
        return (
          <button
            key={rank}
            type="button"
            class={classes("stack-of-rank", choosing && !usable && "stack-dimmed")}
            aria-label={taken > 0 ? `${name}, ${t("stack.selected", { number: taken })}` : name}
            aria-pressed={taken > 0}
            aria-disabled={!usable}
            onClick={() => turn.tap(rank)}
          >
            {Array.from({ length: Math.min(count - 1, MOST_EDGES) }, (_, index) => (
              <i key={index} style={{ "--depth": Math.min(count - 1, MOST_EDGES) - index }} />
            ))}
            <CardFace rank={rank} />
            {(count > 1 || taken > 0) && <b data-count={taken > 0 ? `${taken}/${count}` : `×${count}`} />}
          </button>
        );
      })}
    </section>
  );
}
