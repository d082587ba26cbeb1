import "./advice.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { hint } from "../../bots/coach/hint.ts";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";
import t from "../platform/languages/texts/coach.ts";
import common from "../platform/languages/texts/common.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Line } from "./Line.tsx";
import { adviceText, lineOf, moveText } from "./words.ts";

interface HintProps {
  view: View;
  onChoose(cards: readonly Card[], move: Move): void;
  onClose(): void;
}

/** The coach's move, already selected, and then each other move in turn. It starts afresh if the position changes. */
export function Hint(props: HintProps): JSX.Element {
  return <HintHere key={JSON.stringify(props.view)} {...props} />;
}

function HintHere({ view, onChoose, onClose }: HintProps): JSX.Element {
  const advice = useMemo(() => hint(view), []);
  const [shown, setShown] = useState<number | null>(null);
  const [lineOpen, setLineOpen] = useState(false);
  const show = (index: number): void => {
    setShown(index);
    const { move } = advice[index]!;
    onChoose("cards" in move ? move.cards : [], move);
  };
  // A live region is read out only if it changes after it appears.
  useEffect(() => show(0), []);
  const current = shown === null ? null : advice[shown]!;
  const line = current && lineOf(current.reason);
  return (
    <aside class="advice" aria-label={t("title")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long advice must scroll by keyboard */}
      <div class="advice-text" tabIndex={0}>
        <span role="status">
          {current && (
            <>
              <b>
                {t(shown === 0 ? "best" : "other", {
                  move: moveText(current.move),
                  number: shown! + 1,
                  of: advice.length,
                })}
              </b>{" "}
              {adviceText(current)}
            </>
          )}
        </span>{" "}
        {line && (
          <button type="button" class="advice-link" onClick={() => setLineOpen(true)}>
            {t("line.show")}
          </button>
        )}
      </div>
      <Button
        variant="quiet"
        class="advice-next"
        data-repeats
        aria-label={t("next")}
        onClick={() => show((shown! + 1) % advice.length)}
      >
        {t("orElse")}
      </Button>
      <IconButton icon="close" label={common("close")} onClick={onClose} />
      {line && (
        <Dialog open={lineOpen} title={t("line.title")} onClose={() => setLineOpen(false)}>
          <Line moves={line} />
        </Dialog>
      )}
    </aside>
  );
}
