import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { DealtView } from "../../../table/wire/view.ts";
import { nextRoleOf } from "../../board/position.ts";
import type { Marks } from "../../coach/marks.tsx";
import { roleName } from "../../platform/languages/words.ts";
import { lazy } from "../../ui/lazy.tsx";
import { optionsOf } from "../turn/options.ts";
import { addressed, isAsked, isSittingOut, promptText } from "../turn/prompt.ts";
import { inPublic } from "../turn/sharing.ts";
import { type Sitting, useTurn } from "../turn/turn.ts";
import { Actions } from "./Actions.tsx";
import { focusMain } from "./focus.ts";
import { useKeys } from "./keys.ts";
import { OwnHand } from "./OwnHand.tsx";
import { SkipToResult } from "./SkipToResult.tsx";
import { PlainStatus, Status } from "./Status.tsx";

const Hint = lazy(async () => (await import("../../coach/Hint.tsx")).Hint, null);
const Counter = lazy(async () => (await import("../../coach/Counter.tsx")).Counter, null);

/** All that is one person's own: their cards, their buttons and their advice. */
export function OwnTurn(sitting: Sitting): JSX.Element {
  const turn = useTurn(sitting);
  const { connection, table, guide } = sitting;
  const { view, advised } = turn;
  const { counter } = optionsOf(table);
  const [hintFor, setHintFor] = useState<string | null>(null);
  const [marks, setMarks] = useState<Marks>();
  const coached = table.room.settings.hints && view !== null;
  const mayHint = coached && isAsked(table) && view.legalMoves.length > 1;
  const hinting = mayHint && hintFor === table.prompt;
  function askHint(): void {
    // This takes back a queued pass at once, though the coach's code may have yet to come.
    turn.select(turn.selection, advised);
    setMarks(undefined);
    setHintFor(table.prompt);
    connection.noteHint?.();
  }
  useKeys(turn, mayHint && !hinting ? askHint : undefined);
  useLayoutEffect(() => {
    // A hint has the one line until they choose for themselves.
    if (!advised) setHintFor(null);
    // Someone who is going through the other moves stays where they are.
    else if (!document.activeElement?.closest(".advice")) focusMain();
  }, [advised]);
  const withCards = view !== null && !isOut(table);
  const cards = withCards && <OwnHand turn={turn} marks={hinting ? marks : undefined} />;
  if (!withCards || isSittingOut(table))
    return (
      <div class="dock">
        <SkipToResult connection={connection} />
        {!guide?.next && <Onlooker table={table} unranked={guide?.plain} />}
        {cards}
        {guide?.next && <Actions turn={turn} guide={guide} />}
      </div>
    );
  return (
    <>
      {coached && counter.value && (
        <div class="game-advice">
          <Counter view={view} />
        </div>
      )}
      <div class="dock">
        {hinting ? (
          <Hint
            view={view}
            onChoose={(move, plan) => {
              setMarks(plan);
              turn.select("cards" in move ? move.cards : [], move);
            }}
            onClose={() => setHintFor(null)}
          />
        ) : (
          !guide?.next && (
            <Status
              turn={turn}
              inLesson={guide?.allows !== undefined}
              onHint={mayHint ? askHint : undefined}
            />
          )
        )}
        {cards}
        <Actions turn={turn} guide={guide} />
      </div>
    </>
  );
}

function isOut({ hand, you }: DealtView): boolean {
  return hand.finished.includes(you.player!);
}

/** The line for someone who has no move to make in this hand. */
function Onlooker({ table, unranked }: { table: DealtView; unranked: boolean | undefined }): JSX.Element {
  const role = !unranked && table.you.player !== null && nextRoleOf(table.hand, table.you.player);
  return (
    <>
      {role && (
        <p class="dock-out">
          {addressed(table, "out")} <b>{roleName(role)}</b>
        </p>
      )}
      <PlainStatus table={table} text={promptText(inPublic(table))} />
    </>
  );
}
