import "./review.css";
import type { JSX } from "preact";
import type { Decision, Verdict } from "../../bots/coach/review.ts";
import { decimal } from "../../lab/readings/voice.ts";
import { language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/coach.ts";
import { useWorker, type Working } from "../platform/worker.ts";
import { Line } from "./Line.tsx";
import { differenceText, lineOf, moveText, reasonText } from "./words.ts";

const startWorker = (): Worker =>
  new Worker(new URL("./review.worker.ts", import.meta.url), { type: "module" });

/** The verdicts come one by one, in order. */
export function useVerdicts(decisions: Decision[] | null): Working<Verdict[]> {
  return useWorker(startWorker, decisions);
}

export function isSlip({ better }: Verdict): boolean {
  return better !== null && better.difference.code !== "bothFine";
}

/** The coach's move, and what it does that the player's did not, in plain words. */
export function Judgement({ verdict }: { verdict: Verdict }): JSX.Element {
  if (verdict.better === null) return <>{t("review.same")}</>;
  const { move, reason, difference } = verdict.better;
  return (
    <>
      <b>{t(isSlip(verdict) ? "review.better" : "review.also", { move: moveText(move) })}</b>{" "}
      {differenceText(difference) ?? reasonText(reason, move)}
    </>
  );
}

/** What a judgement rests on: a forced line, or an estimate with its margin. */
export function Grounds({
  better,
  name,
}: {
  better: NonNullable<Verdict["better"]>;
  name?: string;
}): JSX.Element {
  const { cost, margin, certain, difference } = better;
  const line = lineOf(difference);
  const digits = margin < 0.01 ? 3 : 2;
  const figures = {
    cost: decimal(Math.abs(cost), digits, language.value),
    margin: decimal(margin, digits, language.value),
  };
  return (
    <div class="review-grounds">
      {line && <Line moves={line} name={name} />}
      <p>
        {certain
          ? t("review.certain")
          : t(cost > margin ? "review.cost" : cost < -margin ? "review.gain" : "review.noise", figures)}
      </p>
    </div>
  );
}
