import type { JSX } from "preact";
import { roleAt } from "../../rules/roles.ts";
import { movers } from "../../rules/seating.ts";
import { RoleChair } from "../cards/RoleChair.tsx";
import game from "../platform/languages/texts/game.ts";
import t from "../platform/languages/texts/real.ts";
import { isolated } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import { chairsAfter } from "./chairs.ts";
import { type Evening, rankingOf } from "./evening.ts";

/** Who sits where, with an arrow from the old chair of each who must move. */
export function ChairDiagram({ evening }: { evening: Evening }): JSX.Element {
  const { from, to } = evening.move;
  const ranking = rankingOf(evening);
  const { seated, clockwise } = chairsAfter(evening.move, ranking);
  const staying = seated.filter((name) => evening.here.includes(name));
  const gone = seated.filter((name) => !staying.includes(name));
  const moving = movers(from, to).filter((name) => staying.includes(name));
  const arriving = seated.filter((name) => !to.seated.includes(name));
  /** Who sat before in the chair that is now meant for this person. */
  const formerly = (name: string): string => from.seated[to.seated.indexOf(name)]!;
  const neighbour = (name: string, step: number): string =>
    isolated(staying.at((staying.indexOf(name) + step) % staying.length)!);
  const point = (chair: number, radius: number): [x: number, y: number] => {
    const angle = (2 * Math.PI * chair) / seated.length;
    return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)];
  };
  function arrow(name: string): string {
    const [x1, y1] = point(seated.indexOf(to.seated[from.seated.indexOf(name)]!) + 0.07, 25);
    const [x2, y2] = point(seated.indexOf(name) - 0.07, 25);
    // Bent to one side, so that two who swap chairs have an arrow each.
    const bend = [(x1 + x2 + 50) / 3 + (y2 - y1) / 9, (y1 + y2 + 50) / 3 - (x2 - x1) / 9];
    return `M${x1} ${y1}Q${bend.join(" ")} ${x2} ${y2}`;
  }
  return (
    <>
      <div class="chairs" data-crowded={seated.length > 8} aria-hidden="true">
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <marker
            id="arrowhead"
            viewBox="0 0 4 4"
            refX="3"
            refY="2"
            markerWidth="4"
            markerHeight="4"
            orient="auto"
          >
            <path d="M0 0L4 2L0 4z" fill="#f0c75a" />
          </marker>
          <circle cx="50" cy="50" r="28" fill="#1d4a3c" stroke="#c99b3a" />
          {moving.map((name) => (
            <path
              key={name}
              d={arrow(name)}
              fill="none"
              stroke="#f0c75a"
              stroke-width="0.9"
              marker-end="url(#arrowhead)"
            />
          ))}
        </svg>
        {staying.map((name) => {
          const [x, y] = point(seated.indexOf(name), 39.5);
          return (
            <p
              key={name}
              class={classes([...moving, ...arriving].includes(name) && "chairs-moved")}
              style={{ left: `${x}%`, top: `${y}%` }}
            >
              <RoleChair role={roleAt(ranking.indexOf(name), ranking.length)} />
              <Name>{name}</Name>
            </p>
          );
        })}
      </div>
      <p>
        <Icon name={clockwise ? "clockwise" : "counterclockwise"} />{" "}
        <b>{game(clockwise ? "clockwise" : "counterclockwise")}</b>
      </p>
      <ul>
        {moving.length + arriving.length === 0 && <li>{t("nobodyMoves")}</li>}
        {moving.map((name) => (
          <li key={name}>
            {t("moves", {
              name: isolated(name),
              other: isolated(formerly(name)),
            })}
          </li>
        ))}
        {gone.map((name) => (
          <li key={name}>
            {t(formerly(name) === name ? "chairGoes" : "chairMeant", {
              name: isolated(name),
              other: isolated(formerly(name)),
            })}
          </li>
        ))}
        {arriving.map((name) => (
          <li key={name}>
            {t("pullsUp", { name: isolated(name), one: neighbour(name, -1), other: neighbour(name, 1) })}
          </li>
        ))}
      </ul>
    </>
  );
}
