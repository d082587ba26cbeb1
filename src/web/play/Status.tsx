import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../table/wire/view.ts";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
import { wordCards } from "../platform/languages/words.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { forcedPassesOn } from "./options.ts";
import { isAsked, promptText } from "./prompt.ts";
import { resized } from "./selection.ts";
import { mustPass, type Turn } from "./turn.ts";

interface StatusProps {
  turn: Turn;
  onHint: (() => void) | undefined;
  inLesson: boolean;
}

/** One line above the hand: whose turn it is, or the cards chosen and the means to adjust them. */
export function Status({ turn, onHint, inLesson }: StatusProps): JSX.Element {
  const t = useText(gameText);
  const { table, view, selection, note, passing } = turn;
  const stuck = !inLesson && mustPass(turn);
  const adjusting = selection.length > 0 && table.stage === "play";
  const resize = (by: 1 | -1): JSX.Element => {
    const next = resized(view!, selection, by);
    return (
      <IconButton
        variant="secondary"
        icon={by === 1 ? "plus" : "minus"}
        label={t(by === 1 ? "more" : "fewer")}
        aria-disabled={!next}
        onClick={() => next && turn.select(next)}
      />
    );
  };
  const resizable = adjusting && (resized(view!, selection, 1) || resized(view!, selection, -1));
  const said = note ?? (adjusting ? wordCards(selection, "subject") : null);
  return (
    <div class={classes("status", isAsked(table) && "status-asked")}>
      <Countdown table={table} />
      {resizable && resize(-1)}
      <div class="status-text">
        <p role="status">{said}</p>
        {said === null && (
          <p>{passing ? t("prompt.passing") : stuck ? t("prompt.stuck") : promptText(table)}</p>
        )}
      </div>
      {resizable && resize(1)}
      {stuck && !passing && (
        <Button
          class="status-offer"
          title={t("options.forcedHint")}
          onClick={() => (forcedPassesOn.value = true)}
        >
          {t("options.offer")}
        </Button>
      )}
      {onHint && <IconButton icon="hint" label={t("hint")} onClick={onHint} />}
    </div>
  );
}

export function Countdown({ table: { timeUpAt, now } }: { table: TableView }): JSX.Element | null {
  const [left, setLeft] = useState(0);
  useEffect(() => {
    if (timeUpAt === null) return;
    const end = Date.now() + timeUpAt - now;
    const show = (): void => setLeft(Math.max(0, Math.ceil((end - Date.now()) / 1000)));
    show();
    const timer = setInterval(show, 250);
    return () => clearInterval(timer);
  }, [timeUpAt]);
  if (timeUpAt === null) return null;
  return (
    <span class="countdown" role="timer">
      <Icon name="timer" />
      {left}
    </span>
  );
}
