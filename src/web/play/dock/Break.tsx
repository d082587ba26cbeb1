import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { viewsOnDevice } from "../../../table/wire/view.ts";
import { act } from "../../connection/act.ts";
import { isHost } from "../../connection/company.ts";
import type { GameConnection } from "../../connection/connection.ts";
import t from "../../platform/languages/texts/game.ts";
import { Button } from "../../ui/Button.tsx";
import type { Action } from "../turn/guide.ts";
import { isAlone, isAsked, isSittingOut, promptText } from "../turn/prompt.ts";
import { takeIdleFocus } from "./focus.ts";
import { PlainStatus } from "./Status.tsx";

interface BreakProps {
  connection: GameConnection;
  /** Takes the place of the main button. */
  instead: Action | undefined;
  onLookBack: (() => void) | undefined;
}

/** Between hands. One tap answers for everyone on the device. */
export function Break({ connection, instead, onLookBack }: BreakProps): JSX.Element {
  const table = connection.view.value;
  const { room, you, prompt } = table;
  const asked = viewsOnDevice(table).filter(isAsked);
  useLayoutEffect(takeIdleFocus, []);
  function ready(): void {
    for (const { you } of asked) void act(connection, { type: "ready", prompt, as: you.id! });
  }
  const main: Action =
    instead ??
    (asked.length === 0 && isHost(table) && table.waitingFor.length > 0
      ? { label: t("action.dealNow"), run: () => act(connection, { type: "start", prompt }) }
      : {
          label: t(room.endedGame ? "action.newGame" : "action.nextHand"),
          run: asked.length > 0 ? ready : () => act(connection, { type: "carry-on" }),
        });
  const plain = instead !== undefined || (isAlone(table) && !room.paused && room.lineup.length > 1);
  return (
    <div class="dock break">
      {!plain && <PlainStatus table={table} text={promptText(asked[0] ?? table)} />}
      <div class="actions">
        {onLookBack && <Button onClick={onLookBack}>{t("action.lookBack")}</Button>}
        {you.id !== null && (main.run || !isSittingOut(table)) && (
          <Button
            key="main"
            class="actions-main"
            variant="primary"
            data-main
            aria-disabled={!main.run}
            onClick={main.run}
          >
            {main.label}
          </Button>
        )}
      </div>
    </div>
  );
}
