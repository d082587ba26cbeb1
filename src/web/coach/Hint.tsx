import "./advice.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { hint } from "../../bots/coach/hint.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";
import coachText from "../platform/languages/en/coach.json";
import commonText from "../platform/languages/en/common.json";
import { useText } from "../platform/languages/text.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { moveText, reasonText } from "./words.ts";

const MOST_SHOWN = 4;

interface HintProps {
  view: View;
  onChoose(cards: readonly Card[]): void;
  onClose(): void;
}

/** The coach's move, already selected, and then its next choices one by one. */
export function Hint({ view, onChoose, onClose }: HintProps): JSX.Element {
  const t = useText(coachText);
  const advice = useMemo(() => hint(view).slice(0, MOST_SHOWN), []);
  const [shown, setShown] = useState<number | null>(null);
  const show = (index: number): void => {
    const { move } = advice[index]!;
    setShown(index);
    onChoose("cards" in move ? move.cards : []);
  };
  // A live region is read out only if it changes after it appears.
  useEffect(() => show(0), []);
  const current = shown === null ? null : advice[shown]!;
  return (
    <aside class="advice" aria-label={t("title")}>
      <p role="status">
        {current && (
          <>
            <b>{t(shown === 0 ? "best" : "other", { move: moveText(current.move), number: shown! + 1 })}</b>{" "}
            {reasonText(current.reason, current.move)}
          </>
        )}
      </p>
      <Button
        variant="quiet"
        class="advice-next"
        aria-label={t("next")}
        onClick={() => show((shown! + 1) % advice.length)}
      >
        {t("orElse")}
      </Button>
      <IconButton icon="close" label={useText(commonText)("close")} onClick={onClose} />
    </aside>
  );
}
