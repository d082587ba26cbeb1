import type { JSX } from "preact";
import { roleAt } from "../../rules/roles.ts";
import { movers } from "../../rules/seating.ts";
import { RoleChair } from "../cards/RoleChair.tsx";
import { isolated } from "../connection/company.ts";
import gameText from "../platform/languages/en/game.json";
import realText from "../platform/languages/en/real.json";
import { useText } from "../platform/languages/text.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import type { Evening } from "./evening.ts";

/** Who sits where, with an arrow from the old chair of each who must move. */
export function ChairDiagram({
  evening: { chairs, chairsBefore, ranking, newcomers },
}: {
  evening: Evening;
}): JSX.Element {
  const t = useText(realText);
  const game = useText(gameText);
  const { seated, clockwise } = chairs;
  const moving = movers(chairsBefore, chairs);
  const arriving = seated.filter((name) => newcomers.includes(name));
  const neighbour = (name: string, step: number): string =>
    isolated(seated.at((seated.indexOf(name) + step) % seated.length)!);
  const point = (chair: number, radius: number): [x: number, y: number] => {
    const angle = (2 * Math.PI * chair) / seated.length;
    return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)];
  };
  function arrow(name: string): string {
    const [x1, y1] = point(chairsBefore.seated.indexOf(name) + 0.07, 25);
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
        {seated.map((name, chair) => {
          const [x, y] = point(chair, 39.5);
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
              other: isolated(chairsBefore.seated[seated.indexOf(name)]!),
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
