import "./coronation.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { HandSummary } from "../../../table/state/summary.ts";
import type { PersonId } from "../../../table/state/table.ts";
import type { RoomView } from "../../../table/wire/view.ts";
import { lettersIn } from "../../board/Seat.tsx";
import { Sentence } from "../../board/Sentence.tsx";
import { Face } from "../../cards/Face.tsx";
import { RoleChair } from "../../cards/RoleChair.tsx";
import { recalled, recallFrom } from "../../history/recalled.ts";
import t from "../../platform/languages/texts/party.ts";
import standings from "../../platform/languages/texts/standings.ts";
import { isolated, listOf, roleName } from "../../platform/languages/words.ts";
import { courtOf, finalScores } from "../../standings/court.ts";
import { useOneByOne } from "../../ui/frames.ts";
import { Name } from "../../ui/Name.tsx";
import { type Chair, chairsFor } from "./chairs.ts";
import { headlineOf } from "./headline.ts";
import { NextDeal } from "./NextDeal.tsx";
import { playSound } from "./sounds.ts";
import type { Bubbles } from "./Talk.tsx";

/** The last set stays in view; then everyone is seen in their old chairs, moves, and is dressed anew. */
const ACTS = { waiting: 0, old: 900, moving: 1600, crowned: 2400 };

function styleOf({ x, down, size, inRow }: Chair): Record<string, number> {
  return { "--x": x, "--down": down, "--size": size, "--in-row": inRow };
}

function headlineText(hand: HandSummary, earlier: readonly HandSummary[], winners: string[]): string {
  if (winners.length > 0)
    return t("headline.winners", { names: listOf(winners.map(isolated)), count: winners.length });
  const { code, name, other, count } = headlineOf(hand, earlier);
  return t(`headline.${code}`, { name: isolated(name), other: isolated(other), number: count });
}

interface CoronationProps {
  hand: HandSummary;
  earlier: readonly HandSummary[];
  room: RoomView;
  /** Whose device it is, unless it is several people's. */
  own: PersonId | null;
  /** It has just ended, before these eyes. */
  live: boolean;
  bubbles: Bubbles;
  children: ComponentChildren;
}

/** The end of a hand: everyone moves from their old chair to their new one, and the crown and the pot change heads. */
export function Coronation({
  hand,
  earlier,
  room,
  own,
  live,
  bubbles,
  children,
}: CoronationProps): JSX.Element | null {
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
  const scores = finalScores(room.endedGame);
  const recall = recallFrom([...earlier, hand], room.people);
  const court = courtOf(hand, scores).map((courtier) => ({ ...courtier, ...recall(courtier.id) }));
  const winners = court.filter(({ id }) => room.endedGame?.winners?.includes(id)).map(({ name }) => name);
  const { chairs, height } = chairsFor(court.map(({ role }) => role));
  const seated = useOneByOne(court.length, act === "waiting");
  if (act === "waiting") return null;
  return (
    <section
      class="coronation"
      data-act={act}
      aria-label={t("results.title")}
      style={{ "--court-height": height, "--notes": Number(scores.length > 0) }}
    >
      <h2 aria-live="polite">
        {act !== "old" && (
          <Sentence names={court.map(({ name }) => name)}>
            {headlineText(recalled(hand, recall), earlier, winners)}
          </Sentence>
        )}
      </h2>
      <div class="court">
        {court.map(({ role }, place) => (
          <div key={place} class="court-chair" data-role={role} style={styleOf(chairs[place]!)}>
            <RoleChair role={role} />
          </div>
        ))}
        <ol class="plain-list">
          {court.slice(0, seated).map(({ id, name, face, bot, from, was, role, climb, points }, place) => {
            const at = act === "old" ? from : place;
            const [chair, chairRole] = [chairs[at]!, court[at]!.role];
            const dress = act === "crowned" ? role : was;
            return (
              <li
                key={id}
                class="courtier"
                data-role={chairRole}
                data-own={id === own}
                data-talking={Boolean(bubbles.value[id])}
                style={{ ...styleOf(chair), "--letters": lettersIn(name) }}
              >
                <Face key={dress} face={face} bot={bot !== null} role={dress} />
                <p>
                  <Name>{name}</Name>
                  <span class={chair.size > 1 ? undefined : "visually-hidden"}>
                    {points === undefined ? roleName(chairRole) : standings("points", { count: points })}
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
      {scores.length > 0 && <NextDeal room={room} />}
      <div class="coronation-buttons">{children}</div>
    </section>
  );
}
