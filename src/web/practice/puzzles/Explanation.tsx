import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { planOf } from "../../../bots/coach/plan.ts";
import { reasonFor } from "../../../bots/coach/reasons.ts";
import { lessonOf } from "../../../bots/puzzles/lesson.ts";
import { isSameMove, type Move } from "../../../rules/moves.ts";
import type { View } from "../../../rules/view.ts";
import { Legend } from "../../coach/marks.tsx";
import { PlannedHand } from "../../coach/PlannedHand.tsx";
import { breachText, principleName, principleRule } from "../../coach/principle-words.ts";
import { reasonText } from "../../coach/reason-text.ts";
import { moveText } from "../../coach/words.ts";
import t from "../../platform/languages/texts/practice.ts";
import { href } from "../../platform/router.ts";

interface ExplanationProps {
  view: View;
  answer: Move;
  /** The player's move, if they made a wrong one. */
  wrong: Move | null;
}

/** The answer and its principle: what the player's move broke, or else what the tempting move would have. */
export function Explanation({ view, answer, wrong }: ExplanationProps): JSX.Element {
  const lesson = useMemo(() => (wrong && lessonOf(view, answer, [wrong])) || lessonOf(view, answer), [wrong]);
  const isOwn = wrong && lesson && isSameMove(lesson.wrong, wrong);
  return (
    <>
      <p class="puzzle-best">{t("puzzle.best", { move: moveText(answer) })}</p>
      <div class="puzzle-plan">
        <PlannedHand view={view} />
        <Legend sets={planOf(view).sets} />
      </div>
      {wrong && !isOwn && <p>{t("puzzle.unnamed", { move: moveText(wrong) })}</p>}
      {(!lesson || (wrong && !isOwn)) && (
        <p>{reasonText(reasonFor(view, { move: answer, outcome: null }), answer, view)}</p>
      )}
      {lesson && (
        <>
          <p>
            <b>{t("puzzle.whyNot", { move: moveText(lesson.wrong) })}</b> {breachText(lesson.breach)}
          </p>
          <p class="puzzle-principle">
            <a href={href("strategy", lesson.breach.principle)}>{principleName(lesson.breach.principle)}</a>
            {principleRule(lesson.breach.principle)}
          </p>
        </>
      )}
      <p class="soft small">{t("puzzle.onAverage")}</p>
    </>
  );
}
