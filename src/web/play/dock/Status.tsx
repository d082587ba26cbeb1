import type { ComponentChildren, JSX } from "preact";
import { JESTER } from "../../../rules/cards.ts";
import type { DealtView } from "../../../table/wire/view.ts";
import { Sentence } from "../../board/Sentence.tsx";
import t from "../../platform/languages/texts/game.ts";
import { wordCards } from "../../platform/languages/words.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { toast } from "../../ui/Toast.tsx";
import { mustPass } from "../turn/automatic.ts";
import { optionsOf } from "../turn/options.ts";
import { addressed, isAsked, playerNames, promptText, taxText, welcomeText } from "../turn/prompt.ts";
import { resized } from "../turn/selection.ts";
import { isShared } from "../turn/sharing.ts";
import type { Turn } from "../turn/turn.ts";
import { Countdown } from "./Countdown.tsx";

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

/** Taxes are news until a player's first set, and at most for a few rounds. */
export function isTaxNews({ hand, you }: DealtView): boolean {
  const { log } = hand;
  const rounds = log.filter(({ type }) => type === "won-round").length;
  return rounds < 3 && !log.some((line) => line.type === "play" && line.player === you.player);
}

function leadingText({ table, automatic, queued }: Turn): string {
  if (automatic && table.stage === "play")
    return t(mustPass(table) && !queued ? "prompt.forced" : "prompt.passing");
  return mustPass(table) ? addressed(table, "stuck") : promptText(table);
}

function choiceText({ table, selection, confirm }: Turn): string | null {
  if (selection.length === 0 || table.stage !== "play") return null;
  const cards = wordCards(selection, "subject");
  return !confirm && selection[0] === JESTER ? t("prompt.wild", { cards }) : cards;
}

interface StatusProps {
  turn: Turn;
  inLesson: boolean;
  /** Buttons at its end. */
  children: ComponentChildren;
}

/** One line above the cards: whose turn it is, or the cards chosen and the means to adjust them. */
export function Status({ turn, inLesson, children }: StatusProps): JSX.Element {
  const { table, view, selection, automatic } = turn;
  const chosen = choiceText(turn);
  const said = turn.note ?? chosen;
  const [fewer, more] = ([-1, 1] as const).map((by) => chosen && resized(view!, selection, by));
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
  const offering = !inLesson && !automatic && mustPass(table);
  const detail = table.stage === "ready" ? welcomeText(table) : isTaxNews(table) && taxText(table);
  const names = playerNames(table);
  return (
    <div class={classes("status", isAsked(table) && !automatic && "status-asked")}>
      <Countdown table={table} />
      {(fewer || more) && resize(fewer, "minus")}
      <div class="status-text" id="status-text">
        <p role="status">{said}</p>
        {!said && (
          <p>
            <Sentence names={names}>{leadingText(turn)}</Sentence>
          </p>
        )}
        {!said && detail && (
          <p class="status-detail">
            <Sentence names={names}>{detail}</Sentence>
          </p>
        )}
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
      {children}
    </div>
  );
}
