import "./review.css";
import type { JSX } from "preact";
import { type Decision, isMistake, type Verdict } from "../../bots/coach/review.ts";
import { decimal } from "../../lab/readings/voice.ts";
import { language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/coach.ts";
import { useWorker, type Working } from "../platform/worker.ts";
import { Line } from "./Line.tsx";
import { breachText, principleName } from "./principle-words.ts";
import { lineOf, moveText } from "./words.ts";

const startWorker = (): Worker =>
  new Worker(new URL("./review.worker.ts", import.meta.url), { type: "module" });

/** The verdicts come one by one, in order. */
export function useVerdicts(decisions: Decision[] | null): Working<Verdict[]> {
  return useWorker(startWorker, decisions);
}

/** The coach's move, and the principle that the player's broke. */
export function Judgement({ verdict }: { verdict: Verdict }): JSX.Element {
  if (verdict.better === null) return <>{t("review.same")}</>;
  const { move, breach, certain } = verdict.better;
  return (
    <>
      <b>{t(isMistake(verdict) ? "review.better" : "review.also", { move: moveText(move) })}</b>{" "}
      {!isMistake(verdict) ? t("review.bothFine") : certain && t("review.thrownWin")}{" "}
      {breach && `${principleName(breach.principle)}. ${breachText(breach)}`}
    </>
  );
}

/** What a judgement rests on: a forced line, or an estimate. */
export function Grounds({
  better,
  name,
}: {
  better: NonNullable<Verdict["better"]>;
  name?: string;
}): JSX.Element {
  const { places, certain, reason } = better;
  const line = lineOf(reason);
  return (
    <div class="review-grounds">
      {line && <Line moves={line} name={name} />}
      <p>{certain ? t("review.certain") : t("review.cost", { cost: decimal(places, 1, language.value) })}</p>
    </div>
  );
}
