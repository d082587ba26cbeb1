import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import t from "../../platform/languages/texts/game.ts";
import { IconButton } from "../../ui/Button.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { optionsOf } from "../turn/options.ts";
import { isAsked, isSittingOut, promptText } from "../turn/prompt.ts";
import { inPublic, isShared } from "../turn/sharing.ts";
import { type Sitting, useTurn } from "../turn/turn.ts";
import { Actions } from "./Actions.tsx";
import { focusMain } from "./focus.ts";
import { useKeys } from "./keys.ts";
import { OwnHand } from "./OwnHand.tsx";
import { SkipToResult } from "./SkipToResult.tsx";
import { PlainStatus, Status } from "./Status.tsx";

const Hint = lazy(async () => (await import("../../coach/Hint.tsx")).Hint, null);
const Counter = lazy(async () => (await import("../../coach/Counter.tsx")).Counter, null);
const NewcomerPrompt = lazy(
  async () => (await import("../../coach/NewcomerPrompt.tsx")).NewcomerPrompt,
  null,
);

/** All that is one person's own: their cards, their buttons and their advice. */
export function OwnTurn({ onHide, ...sitting }: Sitting & { onHide(): void }): JSX.Element {
  const turn = useTurn(sitting);
  const { connection, table, guide } = sitting;
  const { view, advised } = turn;
  const { prompts, counter } = optionsOf(table);
  const [hintFor, setHintFor] = useState<string | null>(null);
  const coached = table.room.settings.hints && view !== null;
  const mayHint = coached && isAsked(table) && view.legalMoves.length > 1;
  const hinting = mayHint && hintFor === table.prompt;
  function askHint(): void {
    turn.select([]);
    setHintFor(table.prompt);
  }
  useKeys(turn, mayHint && !hinting ? askHint : undefined);
  useLayoutEffect(() => {
    // Someone who is going through the other moves stays where they are.
    if (advised && !document.activeElement?.closest(".advice")) focusMain();
  }, [advised]);
  const skip = <SkipToResult connection={connection} />;
  const cards = view ? (
    <OwnHand turn={turn} unranked={guide?.plain}>
      {skip}
    </OwnHand>
  ) : (
    skip
  );
  // On a shared device the cards need their Hide button.
  if (isSittingOut(table) && !isShared(table))
    return (
      <div class="dock">
        <PlainStatus table={table} text={promptText(inPublic(table))} />
        {cards}
      </div>
    );
  return (
    <>
      <div class="game-advice">
        {hinting ? (
          <Hint
            view={view}
            onChoose={(cards, move) => turn.select(cards, move.type)}
            onClose={() => setHintFor(null)}
          />
        ) : (
          prompts.value &&
          !guide?.allows && <NewcomerPrompt table={table} onClose={() => (prompts.value = false)} />
        )}
        {coached && counter.value && <Counter view={view} />}
      </div>
      <div class="dock">
        {!guide?.next && (
          <Status turn={turn} inLesson={guide?.allows !== undefined}>
            {mayHint && (
              <IconButton
                icon="hint"
                label={t("hint")}
                onClick={hinting ? () => setHintFor(null) : askHint}
              />
            )}
            {isShared(table) && <IconButton icon="hide" label={t("action.hide")} onClick={onHide} />}
          </Status>
        )}
        {cards}
        {view && !isSittingOut(table) && <Actions turn={turn} guide={guide} />}
      </div>
    </>
  );
}
