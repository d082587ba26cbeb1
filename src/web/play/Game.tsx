import "./game.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move } from "../../rules/moves.ts";
import { Counter } from "../coach/Counter.tsx";
import { NewcomerPrompt } from "../coach/NewcomerPrompt.tsx";
import type { Connection } from "../connection/connection.ts";
import { HouseRulesButton } from "../house-rules/HouseRulesButton.tsx";
import { HouseRuleTags } from "../house-rules/HouseRuleTags.tsx";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
import { IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { type Action, Actions, hostActionOf } from "./Actions.tsx";
import { Announcer } from "./Announcer.tsx";
import { useAttention, useTableSounds } from "./attention.ts";
import { HandLog } from "./HandLog.tsx";
import { useKeys } from "./keys.ts";
import { OwnHand } from "./OwnHand.tsx";
import { shortcutsOn } from "./options.ts";
import { isAsked, taxText } from "./prompt.ts";
import { Status } from "./Status.tsx";
import { TableBoard } from "./TableBoard.tsx";
import { useTurn } from "./turn.ts";

const Hint = lazy(async () => (await import("../coach/Hint.tsx")).Hint, null);
const AfterHand = lazy(async () => (await import("../history/AfterHand.tsx")).AfterHand, null);

/** A lesson's hold on the game. */
export interface Guide {
  title: string;
  advice: ComponentChildren;
  allows(move: Move): boolean;
  /** Takes the place of the main button. */
  next?: Action;
}

interface GameProps {
  connection: Connection;
  tools: ComponentChildren;
  notices?: ComponentChildren;
  guide?: Guide;
}

/** The one game screen: for shared tables, solo play, spectators and lessons. */
export function Game({ connection, tools, notices, guide }: GameProps): JSX.Element {
  const t = useText(gameText);
  const turn = useTurn(connection, guide?.allows);
  const { table, view } = turn;
  const { stage, room, you, prompt } = table;
  const hand = table.hand!;
  const primary = useRef<HTMLButtonElement>(null);
  const [logOpen, setLogOpen] = useState(false);
  const [hintFor, setHintFor] = useState<string | null>(null);
  const coached = room.settings.hints && view !== null && stage !== "over";
  const askHint =
    coached && isAsked(table) && view.legalMoves.length > 1 ? () => setHintFor(prompt) : undefined;
  const hinting = askHint !== undefined && hintFor === prompt;
  const focusPlay = (): void => primary.current?.focus();
  const onFocusIn = useKeptFocus(focusPlay);
  useKeys(turn, focusPlay, askHint);
  useTableSounds(hand);
  useAttention(isAsked(table) && !turn.passing ? prompt : null);

  const hasMoved = hand.log.some(
    (line) => (line.type === "play" || line.type === "pass") && line.player === you.player,
  );
  const taxNews = !hasMoved && taxText(table);
  const hostAction = hostActionOf(turn);
  return (
    <div class="game" onFocusIn={onFocusIn}>
      <div class="game-layout">
        <header class="game-bar">
          <h1>{guide?.title ?? t("hand", { number: hand.number })}</h1>
          {!guide && <HouseRuleTags settings={room.settings} />}
          {!guide && <HouseRulesButton settings={room.settings} />}
          <IconButton
            class="game-log-button"
            icon="log"
            label={t("log.title")}
            onClick={() => setLogOpen(true)}
          />
          {tools}
        </header>
        <div class="game-notices">{notices}</div>
        <main class="game-main">
          <TableBoard table={table} />
          <div class="dock">
            {guide?.advice}
            {hinting && view && (
              <Hint key={prompt} view={view} onChoose={turn.select} onClose={() => setHintFor(null)} />
            )}
            {!hinting && !guide && <NewcomerPrompt table={table} />}
            {taxNews && !guide && <p class="dock-tax">{taxNews}</p>}
            {coached && <Counter view={view} />}
            {!guide?.next && <Status turn={turn} onHint={askHint} inLesson={guide !== undefined} />}
            {stage !== "over" && view && <OwnHand turn={turn} />}
            {!guide && (stage === "over" || hand.number > 1) && <AfterHand connection={connection} />}
            {(view !== null || (stage === "over" && you.id !== null) || hostAction) && (
              <Actions
                turn={turn}
                primary={primary}
                instead={guide?.next ?? (stage === "over" || guide ? undefined : hostAction)}
                beside={stage === "over" && !guide ? hostAction : undefined}
              />
            )}
          </div>
        </main>
        <aside class="game-side" aria-label={t("side")}>
          <HandLog table={table} />
          {shortcutsOn.value && view && <p class="soft small">{t("keys")}</p>}
        </aside>
      </div>
      <Announcer table={table} />
      <Dialog open={logOpen} title={t("log.title")} onClose={() => setLogOpen(false)}>
        <HandLog table={table} />
      </Dialog>
    </div>
  );
}

/** When the control that had the focus goes, as a played rank does, `refocus` takes it. */
function useKeptFocus(refocus: () => void): (event: FocusEvent) => void {
  const last = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (last.current?.isConnected === false && document.activeElement === document.body) refocus();
  });
  return (event) => {
    last.current = event.target as Element;
  };
}
