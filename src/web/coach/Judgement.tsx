import "./review.css";
import type { JSX } from "preact";
import { type Better, type Decision, isMistake, type Verdict } from "../../bots/coach/review.ts";
import t from "../platform/languages/texts/coach.ts";
import { useWorker, type Working } from "../platform/worker.ts";
import { breachText, principleName, principleRule } from "./principle-words.ts";
import { moveText } from "./words.ts";

const startWorker = (): Worker =>
  new Worker(new URL("./review.worker.ts", import.meta.url), { type: "module" });

/** The verdicts come one by one, in order. */
export function useVerdicts(decisions: Decision[] | null): Working<Verdict[]> {
  return useWorker(startWorker, decisions);
}

/** In a line: the coach's move, and the principle that the player's broke. */
export function Judgement({ verdict }: { verdict: Verdict }): JSX.Element {
  if (verdict.better === null) return <>{t("review.same")}</>;
  const { move, breach, certain } = verdict.better;
  if (!isMistake(verdict))
    return <>{`${t("review.also", { move: moveText(move) })} ${t("review.bothFine")}`}</>;
  return (
    <>
      <b>{t("review.better", { move: moveText(move) })}</b>{" "}
      {certain
        ? t("review.thrownWin")
        : breach
          ? t("review.breaks", { principle: principleName(breach.principle) })
          : t("review.noPrinciple")}
    </>
  );
}

/** What a mistake has to teach: its principle, and how that bears on these cards. */
export function Lesson({ better: { breach, certain } }: { better: Better }): JSX.Element {
  return (
    <>
      {breach && (
        <p class="review-principle">
          <b>{principleName(breach.principle)}</b> {principleRule(breach.principle)}
        </p>
      )}
      {certain && <p>{t("review.thrownWin")}</p>}
      {breach && <p>{breachText(breach)}</p>}
      {!breach && !certain && <p>{t("review.noPrinciple")}</p>}
    </>
  );
}
