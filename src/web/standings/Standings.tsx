import "./standings.css";
import type { JSX } from "preact";
import type { GameView, RoomView } from "../../table/wire/view.ts";
import t from "../platform/languages/texts/standings.ts";
import { isolated, listOf } from "../platform/languages/words.ts";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";

interface StandingsProps {
  room: Pick<RoomView, "games">;
  /** Leaves out the earlier games. */
  brief?: boolean;
}

/** The present or last scored game, then who won the earlier ones. Nothing at a table that has kept no score. */
export function Standings({ room, brief }: StandingsProps): JSX.Element | null {
  const [latest, ...earlier] = [...room.games].reverse();
  if (!latest) return null;
  return (
    <section class="stack" aria-label={t("title")}>
      <div>
        <p class="standings-headline">{headline(latest)}</p>
        <Scores game={latest} />
      </div>
      {!brief && earlier.length > 0 && (
        <div>
          <h3>{t("earlier")}</h3>
          {earlier.map((game) => (
            <details key={game.number}>
              <summary>{headline(game)}</summary>
              <Scores game={game} />
            </details>
          ))}
        </div>
      )}
    </section>
  );
}

function headline({ number, standings, winners }: GameView): string {
  const game = t("game", { number });
  if (winners === null) return game;
  const names = standings.filter(({ person }) => winners.includes(person)).map(({ name }) => isolated(name));
  const outcome =
    names.length === 0 ? t("nobody") : t(names.length === 1 ? "wins" : "share", { names: listOf(names) });
  return `${game}: ${outcome}`;
}

function Scores({ game }: { game: GameView }): JSX.Element {
  const { standings, handsPlayed, rules, state, winners } = game;
  return (
    <div class="standings">
      <p class="soft">
        {t("played", { played: handsPlayed, count: rules.hands })}
        {state === "ended-early" && ` · ${t("early")}`}
      </p>
      <ol class="plain-list">
        {standings.map(({ person, name, points, hands }) => (
          <li key={person}>
            <span class="standings-place">
              {winners?.includes(person) ? (
                <Icon name="trophy" />
              ) : (
                standings.findIndex((other) => other.points === points) + 1
              )}
            </span>
            <span>
              <Name>{name}</Name>{" "}
              {hands < handsPlayed && <span class="soft">{t("hands", { count: hands })}</span>}
            </span>
            <b>{t("points", { count: points })}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
