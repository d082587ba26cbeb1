import "./review.css";
import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { decisionsOf, type Verdict } from "../../bots/coach/review.ts";
import { decimal } from "../../lab/readings/voice.ts";
import type { HandRecord } from "../../records/record.ts";
import { CardSet } from "../cards/Card.tsx";
import coachText from "../platform/languages/en/coach.json";
import shellText from "../platform/languages/en/shell.json";
import { language, useText } from "../platform/languages/text.ts";
import { wordCards } from "../platform/languages/words.ts";
import { useWorker } from "../platform/worker.ts";
import { Notice } from "../ui/Notice.tsx";
import { PlotFigure } from "../ui/PlotFigure.tsx";
import { moveText, reasonText } from "./words.ts";

const MOST_SHOWN = 3;

const startWorker = (): Worker =>
  new Worker(new URL("./review.worker.ts", import.meta.url), { type: "module" });

/** One player's choices in a hand, judged by what they could see at the time. */
export function Review({ record, player }: { record: HandRecord; player: number }): JSX.Element {
  const t = useText(coachText);
  const shell = useText(shellText);
  const decisions = useMemo(() => decisionsOf(record, player), [record, player]);
  const { report, failed } = useWorker<Verdict[]>(startWorker, decisions);
  const verdicts = report ?? [];
  if (failed) return <Notice tone="error">{shell("loadFailed")}</Notice>;
  if (decisions.length === 0) return <p>{t("review.noChoices")}</p>;

  const done = verdicts.length === decisions.length;
  const costliest = verdicts
    .filter(({ better }) => better && better.cost > 0)
    .sort((a, b) => b.better!.cost - a.better!.cost)
    .slice(0, MOST_SHOWN);
  const agreed = verdicts.filter(({ better }) => better === null).length;
  return (
    <div class="review stack">
      <section>
        <h3>{t("review.chartTitle")}</h3>
        <PlaceChart
          verdicts={verdicts}
          marked={done ? costliest : []}
          choices={decisions.length}
          players={record.players.length}
        />
      </section>
      {!done && <progress aria-label={t("review.working")} max={decisions.length} value={verdicts.length} />}
      <p role="status">
        {done ? t("review.agreed", { agreed, choices: decisions.length }) : t("review.working")}{" "}
        {done && t(costliest.length === 0 ? "review.faultless" : "review.costliest")}
      </p>
      {done &&
        costliest.map((verdict) => (
          <Slip key={verdict.index} verdict={verdict} number={verdicts.indexOf(verdict) + 1} />
        ))}
      <p class="soft small">{t("review.method")}</p>
    </div>
  );
}

function Slip({
  verdict: { view, played, better },
  number,
}: {
  verdict: Verdict;
  number: number;
}): JSX.Element {
  const t = useText(coachText);
  const { move, reason, cost, margin } = better!;
  const figures = { cost: decimal(cost, 2, language.value), margin: decimal(margin, 2, language.value) };
  const facing = view.toBeat ? "following" : view.phase;
  return (
    <section class="review-slip">
      <h3>{t(`review.at.${facing}`, { number, cards: view.toBeat && wordCards(view.toBeat.cards) })}</h3>
      <CardSet cards={view.hand} />
      <p>{t("review.played", { move: moveText(played) })}</p>
      <p>
        <b>{t("best", { move: moveText(move) })}</b> {reasonText(reason, move)}
      </p>
      <p class={cost > margin ? "review-cost" : "soft"}>
        {t(cost > margin ? "review.cost" : "review.noise", figures)}
      </p>
    </section>
  );
}

interface ChartProps {
  verdicts: Verdict[];
  marked: Verdict[];
  choices: number;
  players: number;
}

function PlaceChart({ verdicts, marked, choices, players }: ChartProps): JSX.Element {
  const t = useText(coachText);
  const at = { x: (verdict: Verdict) => verdicts.indexOf(verdict) + 1, y: "expectedPlace" };
  const options = (): Plot.PlotOptions => ({
    height: 180,
    marginLeft: 28,
    marginBottom: 40,
    x: {
      domain: [1, Math.max(2, choices)],
      interval: 1,
      tickFormat: "d",
      label: t("review.axis"),
      labelAnchor: "center",
      labelArrow: false,
    },
    y: { domain: [players, 1], ticks: Math.min(players - 1, 6), tickFormat: "d", grid: true, label: null },
    marks: [
      Plot.line(verdicts, { ...at, stroke: "var(--link)", strokeWidth: 2.5, marker: "dot" }),
      Plot.dot(marked, { ...at, r: 7, stroke: "var(--danger)", strokeWidth: 2.5 }),
    ],
  });
  const places = verdicts.map(({ expectedPlace }) => decimal(expectedPlace, 1, language.value));
  return <PlotFigure label={`${t("review.chartTitle")}: ${places.join("; ")}`} options={options} />;
}
