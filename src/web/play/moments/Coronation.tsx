import "./coronation.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Rank } from "../../../rules/numbers.ts";
import { roleAt } from "../../../rules/roles.ts";
import type { HandSummary } from "../../../table/state/summary.ts";
import type { GameView, RoomView } from "../../../table/wire/view.ts";
import { lettersIn } from "../../board/Seat.tsx";
import { Sentence } from "../../board/Sentence.tsx";
import { Face } from "../../cards/Face.tsx";
import { RoleChair } from "../../cards/RoleChair.tsx";
import { isolated } from "../../connection/company.ts";
import partyText from "../../platform/languages/en/party.json";
import standingsText from "../../platform/languages/en/standings.json";
import { textOf, useText } from "../../platform/languages/text.ts";
import { listOf, roleName } from "../../platform/languages/words.ts";
import { Button } from "../../ui/Button.tsx";
import { useOneByOne } from "../../ui/frames.ts";
import { Name } from "../../ui/Name.tsx";
import { courtOf } from "./court.ts";
import { headlineOf } from "./headline.ts";
import { playSound } from "./sounds.ts";
import type { Bubbles } from "./Talk.tsx";

/** The last set stays in view; then everyone is seen in their old chairs, moves, and is dressed anew. */
const ACTS = { waiting: 0, old: 900, moving: 1600, crowned: 2400 };
const MOST_IN_A_ROW = 5;

/** Where a rank's chair stands: across from 0 to 1, then down and its size, in small chairs. */
function chairAt(rank: Rank, players: number): Record<string, number> {
  if (rank === 0) return { "--x": 0.3, "--down": 0, "--size": 2.2 };
  if (rank === players - 1) return { "--x": 0.76, "--down": 0.7, "--size": 1.5 };
  const others = players - 2;
  const perRow = Math.ceil(others / rowsFor(players));
  const row = Math.floor((rank - 1) / perRow);
  const inRow = Math.min(perRow, others - row * perRow);
  return {
    "--x": (((rank - 1) % perRow) + 0.5) / inRow,
    "--down": 3 + 1.5 * row,
    "--size": 1,
    "--in-row": perRow,
  };
}

const rowsFor = (players: number): number => Math.ceil((players - 2) / MOST_IN_A_ROW);

function headlineText(
  hand: HandSummary,
  earlier: readonly HandSummary[],
  ended: GameView | undefined,
): string {
  const t = textOf(partyText);
  const winners = ended?.standings.filter(({ person }) => ended.winners!.includes(person));
  if (winners?.length)
    return t("headline.winners", {
      names: listOf(winners.map(({ name }) => isolated(name))),
      count: winners.length,
    });
  const { code, name, other, count } = headlineOf(hand, earlier);
  return t(`headline.${code}`, { name: isolated(name), other: isolated(other), number: count });
}

interface CoronationProps {
  hand: HandSummary;
  earlier: readonly HandSummary[];
  room: RoomView;
  /** It has just ended, before these eyes. */
  live: boolean;
  bubbles: Bubbles;
  onFigures: (() => void) | undefined;
  children: ComponentChildren;
}

/** The end of a hand: everyone moves from their old chair to their new one, and the crown and the pot change heads. */
export function Coronation({
  hand,
  earlier,
  room,
  live,
  bubbles,
  onFigures,
  children,
}: CoronationProps): JSX.Element | null {
  const t = useText(partyText);
  const standings = useText(standingsText);
  const [act, setAct] = useState<keyof typeof ACTS>(live ? "waiting" : "crowned");
  useEffect(() => {
    if (!live) return;
    const timers = (["old", "moving", "crowned"] as const).map((next) =>
      setTimeout(() => {
        setAct(next);
        if (next === "moving") playSound("coronation");
        if (next === "crowned") playSound("fall", 0.6);
      }, ACTS[next]),
    );
    return () => timers.forEach(clearTimeout);
  }, []);
  const ended = room.endedGame ?? undefined;
  const court = courtOf(hand, ended);
  const count = court.length;
  const seated = useOneByOne(count, act === "waiting");
  if (act === "waiting") return null;
  return (
    <section
      class="coronation"
      data-act={act}
      aria-label={t("results.title")}
      style={{ "--rows": rowsFor(count) }}
    >
      <h2 aria-live="polite">
        {act !== "old" && (
          <Sentence names={court.map(({ name }) => name)}>{headlineText(hand, earlier, ended)}</Sentence>
        )}
      </h2>
      <div class="court">
        {court.map((_, rank) => (
          <div key={rank} class="court-chair" data-role={roleAt(rank, count)} style={chairAt(rank, count)}>
            <RoleChair role={roleAt(rank, count)} />
          </div>
        ))}
        <ol class="plain-list">
          {court.slice(0, seated).map(({ id, name, from, climb, points }, place) => {
            const person = room.people.find((person) => person.id === id);
            const rank = act === "old" ? from : place;
            const dress = roleAt(act !== "crowned" ? from : ended?.winners?.includes(id) ? 0 : place, count);
            return (
              <li
                key={id}
                class="courtier"
                data-role={roleAt(rank, count)}
                data-talking={Boolean(bubbles.value[id])}
                style={{ ...chairAt(rank, count), "--letters": lettersIn(name) }}
              >
                <Face key={dress} face={person?.face ?? id} bot={Boolean(person?.bot)} role={dress} />
                <p>
                  <Name>{name}</Name>
                  <span class={rank === 0 || rank === count - 1 ? undefined : "visually-hidden"}>
                    {points === undefined
                      ? roleName(roleAt(rank, count))
                      : standings("points", { count: points })}
                  </span>
                </p>
                {act === "crowned" && climb !== undefined && climb !== 0 && (
                  <b
                    class={climb > 0 ? "courtier-up" : "courtier-down"}
                    role="img"
                    aria-label={t(climb > 0 ? "results.up" : "results.down", { number: Math.abs(climb) })}
                  >
                    {climb > 0 ? `▲${climb}` : `▼${-climb}`}
                  </b>
                )}
                {points !== undefined && (
                  <b class="courtier-points" aria-hidden="true">
                    {points}
                  </b>
                )}
                {bubbles.value[id]}
              </li>
            );
          })}
        </ol>
      </div>
      <div class="coronation-buttons">
        {onFigures && (
          <Button variant="quiet" icon="trophy" onClick={onFigures}>
            {t(hand.points ? "results.scores" : "results.title")}
          </Button>
        )}
        {children}
      </div>
    </section>
  );
}
