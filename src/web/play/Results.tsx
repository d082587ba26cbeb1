import "./ceremonies.css";
import type { JSX } from "preact";
import { rankAtDeal } from "../../rules/revolution.ts";
import { roleAt } from "../../rules/roles.ts";
import type { TableView } from "../../table/wire/view.ts";
import { RoleBadge, RoleChair } from "../cards/RoleChair.tsx";
import { nameOf } from "../connection/company.ts";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
import { listOf, roleName } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";

/** Old rank to new rank, and the score if the table keeps one. */
export function Results({ table }: { table: TableView }): JSX.Element {
  const t = useText(gameText);
  const { room, you } = table;
  const { finished, seats, points } = table.hand!;
  const { score } = room;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: twelve rows may need to scroll
    <section class="results" style={{ "--rows": seats.length }} aria-label={t("results.title")} tabIndex={0}>
      <h2>
        {score?.winners
          ? t("results.winners", {
              names: listOf(score.winners.map((id) => nameOf(room, id))),
              count: score.winners.length,
            })
          : t("results.title")}
      </h2>
      <ol class="plain-list">
        {finished.map((player, place) => {
          const id = seats[player]!;
          const before = rankAtDeal(player);
          const oldRole = roleAt(before, seats.length);
          return (
            <li key={id} class={classes(player === you.player && "results-own")}>
              <Name>{room.people.find((person) => person.id === id)!.name}</Name>
              <span
                class="results-old"
                role="img"
                aria-label={t("results.was", { role: roleName(oldRole), number: before + 1 })}
                title={roleName(oldRole)}
              >
                <RoleChair role={oldRole} />
                {before + 1}
                <span class={place < before ? "results-up" : place > before ? "results-down" : undefined}>
                  <Icon name="forward" />
                </span>
              </span>
              <b>{place + 1}</b>
              <RoleBadge role={roleAt(place, seats.length)} />
              <span class="results-points">
                {score && points && (
                  <>
                    <small>+{points[player]}</small> <b>{score.points[id] ?? 0}</b>
                  </>
                )}
              </span>
            </li>
          );
        })}
      </ol>
      {score && (
        <p class="soft">{t("results.scored", { played: score.handsPlayed, hands: room.settings.hands })}</p>
      )}
    </section>
  );
}
