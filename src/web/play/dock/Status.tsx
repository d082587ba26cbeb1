import type { JSX } from "preact";
import { JESTER } from "../../../rules/cards.ts";
import type { DealtView } from "../../../table/wire/view.ts";
import { Sentence } from "../../board/Sentence.tsx";
import t from "../../platform/languages/texts/game.ts";
import { wordCards } from "../../platform/languages/words.ts";
import { largePrint } from "../../platform/preferences.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { lazy } from "../../ui/lazy.tsx";
import { toast } from "../../ui/Toast.tsx";
import { mustPass } from "../turn/automatic.ts";
import { optionsOf } from "../turn/options.ts";
import {
  addressed,
  dueText,
  isAsked,
  isBound,
  playerNames,
  promptText,
  taxText,
  welcomeText,
} from "../turn/prompt.ts";
import { countsDown, resized } from "../turn/selection.ts";
import { isShared } from "../turn/sharing.ts";
import { isTaxNews } from "../turn/tax.ts";
import type { Turn } from "../turn/turn.ts";
import { Countdown } from "./Countdown.tsx";

const NewcomerPrompt = lazy(
  async () => (await import("../../coach/NewcomerPrompt.tsx")).NewcomerPrompt,
  null,
);

/** The line for a screen that shows nobody's cards. */
export function PlainStatus({ table, text }: { table: DealtView; text: string }): JSX.Element {
  return (
    <div class="status">
      <p class="status-text">
        <Sentence names={playerNames(table)}>{text}</Sentence> <Countdown table={table} />
      </p>
    </div>
  );
}

function leadingText({ table, automatic, queued }: Turn): string {
  if (automatic && table.stage === "play")
    return t(mustPass(table) && !queued ? "prompt.forced" : "prompt.passing");
  return mustPass(table) ? addressed(table, "stuck") : promptText(table);
}

/** What has just happened to this player, or is about to. It gives way to a set that they must answer. */
function newsText(table: DealtView): string | null {
  const asked = isAsked(table);
  if (isBound(table)) return t("prompt.bound");
  if (!isTaxNews(table, 1) || (asked && table.hand.toBeat)) return null;
  // The question at Ready names the tax itself.
  const tax = table.stage === "ready" && asked ? null : (dueText(table) ?? taxText(table));
  return tax ?? welcomeText(table);
}

function choiceText({ table, view, selection, confirm }: Turn): string | null {
  if (selection.length === 0 || table.stage !== "play" || table.you.cards.length === 1) return null;
  const cards = wordCards(selection, "subject");
  if (largePrint.value && countsDown(view!, selection)) return t("prompt.fewer", { cards });
  return !confirm && selection[0] === JESTER ? t("prompt.wild", { cards }) : cards;
}

interface StatusProps {
  turn: Turn;
  inLesson: boolean;
  onHint: (() => void) | undefined;
}

/** The one line above the cards: what to do, or the cards chosen and the means to adjust them. */
export function Status({ turn, inLesson, onHint }: StatusProps): JSX.Element {
  const { table, view, selection, automatic } = turn;
  const chosen = choiceText(turn);
  const said = turn.note ?? chosen;
  // Large print has no buttons but Pass, Play and Hint.
  const withButtons = !largePrint.value;
  const [fewer, more] = ([-1, 1] as const).map(
    (by) => withButtons && chosen && resized(view!, selection, by),
  );
  const resize = (next: typeof more, icon: "plus" | "minus"): JSX.Element => (
    <IconButton
      variant="secondary"
      icon={icon}
      label={t(icon === "plus" ? "more" : "fewer")}
      data-repeats
      aria-disabled={!next}
      onClick={() => next && turn.select(next)}
    />
  );
  const offering = withButtons && !inLesson && !automatic && mustPass(table);
  const line = (
    <Sentence names={playerNames(table)}>{[newsText(table), leadingText(turn)].join(" ").trim()}</Sentence>
  );
  const prompting = optionsOf(table).prompts.value && !inLesson && !automatic && !table.room.paused;
  return (
    <div class={classes("status", isAsked(table) && !automatic && "status-asked")}>
      <Countdown table={table} />
      {(fewer || more) && resize(fewer, "minus")}
      <div class="status-text" id="status-text">
        <p role="status">{said}</p>
        {!said && <p>{prompting ? <NewcomerPrompt table={table}>{line}</NewcomerPrompt> : line}</p>}
      </div>
      {(fewer || more) && resize(more, "plus")}
      {offering && (
        <Button
          class="status-offer"
          onClick={() => {
            optionsOf(table).forcedPasses.value = true;
            if (isShared(table)) toast(t("options.forcedShared"));
          }}
        >
          {t("options.offer")}
        </Button>
      )}
      {onHint && !fewer && !more && <IconButton icon="hint" label={t("hint")} onClick={onHint} />}
    </div>
  );
}
