import "./game.css";
import "./dock/dock.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { viewsOnDevice } from "../../table/wire/view.ts";
import { nameOf } from "../connection/company.ts";
import type { GameConnection } from "../connection/connection.ts";
import t from "../platform/languages/texts/game.ts";
import shell from "../platform/languages/texts/shell.ts";
import { largePrint, shortcutsOn, spokenTurn } from "../platform/preferences.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { classes } from "../ui/classes.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { useElapsed } from "../ui/elapsed.ts";
import { lazy } from "../ui/lazy.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Announcer } from "./Announcer.tsx";
import { Break } from "./dock/Break.tsx";
import { useKeptFocus } from "./dock/focus.ts";
import { OwnTurn } from "./dock/OwnTurn.tsx";
import { HandLog } from "./HandLog.tsx";
import { LargeRoom, Roster, SpokenTurn } from "./large-print/lazy.ts";
import { useAttention } from "./moments/attention.ts";
import { positionOf } from "./position.ts";
import { TableBoard } from "./TableBoard.tsx";
import { awaitsOthers, viewAhead } from "./turn/ahead.ts";
import { useAutomatic } from "./turn/automatic.ts";
import type { Guide } from "./turn/guide.ts";
import { useHandOver } from "./turn/hand-over.ts";
import { handTitle, isAlone, isNeeded } from "./turn/prompt.ts";
import { useQueue } from "./turn/queue.ts";
import { inPublic } from "./turn/sharing.ts";

const Curtain = lazy(async () => (await import("./dock/Curtain.tsx")).Curtain, null);
const Decree = lazy(async () => (await import("./moments/Decree.tsx")).Decree, null);
const HouseRuleTags = lazy(
  async () => (await import("../house-rules/HouseRuleTags.tsx")).HouseRuleTags,
  null,
);
const Results = lazy(async () => (await import("./moments/Results.tsx")).Results, null);
const LookBack = lazy(async () => (await import("../history/LookBackDialog.tsx")).LookBackDialog, null);

/** The coronation has the screen to itself for this long, and a late tap meant for Pass finds no Ready. */
const CROWNING_MS = 3400;

interface GameProps {
  connection: GameConnection;
  /** A table's code or a game's id, under which the device remembers whose it is. */
  tableId?: string;
  tools: ComponentChildren;
  notices?: ComponentChildren;
  /** Has the board's room, on a screen with no other to spare. */
  inPlaceOfBoard?: ComponentChildren;
  guide?: Guide;
  /** Names the hand, where its address does not: one lesson or deal can be tried many times. */
  handId?: string;
}

/** The one game screen: for a device of one's own or a shared one, for spectators and for lessons. */
export function Game({
  connection,
  tableId,
  tools,
  notices,
  inPlaceOfBoard,
  guide,
  handId,
}: GameProps): JSX.Element {
  const table = connection.view.value;
  const { stage, room, prompt } = table;
  // Between hands the board shows the result, and the dock already has the next cards.
  const docked = useMemo(() => (guide ? table : viewAhead(table)), [table, !guide]);
  const views = useMemo(() => viewsOnDevice(docked), [docked]);
  const sawItEnd = useRef(false);
  sawItEnd.current ||= stage !== "over";
  const crowned = useElapsed(stage !== "over" ? null : sawItEnd.current ? CROWNING_MS : 0);
  const crowning = stage === "over" && !crowned && !guide;
  const idle = crowning || docked.stage === "over" || (stage === "over" && awaitsOthers(views));
  const queue = useQueue(handId);
  const automatic = useAutomatic(connection, guide?.allows || stage === "over" ? [] : views, queue);
  const handOver = useHandOver(tableId, views, automatic);
  const { shown } = handOver;
  const shared = views.length > 1 || !shown;
  const forAll = useMemo(() => (shared ? inPublic(table) : table), [table, shared]);
  const asked = idle
    ? undefined
    : (handOver.next ?? views.find((view) => isNeeded(view) && view !== automatic));
  // Nobody is hurried in a break, until all the others are ready.
  const called =
    asked !== undefined && (stage !== "over" || (table.waitingFor.length === 1 && !isAlone(table)));
  const yourTurn =
    shared && asked ? t("prompt.theirTurn", { name: nameOf(room, asked.you.id) }) : t("yourTurn");
  useAttention(asked && prompt, yourTurn, called && !isAlone(table));

  const [open, setOpen] = useState<"log" | "results" | "look back" | null>(null);
  const close = (): void => setOpen(null);
  const lookBack = guide ? undefined : () => setOpen("look back");
  const results = (): void => setOpen("results");
  const hasResults = !guide && (room.lastHand !== null || room.games.length > 0);
  const resultsName = t(room.games.length > 0 ? "standings" : "lastResult");
  const large = largePrint.value;
  const hideable = shared && shown && !idle;
  const openLog = (): void => setOpen("log");
  return (
    <div
      class={classes(
        "game",
        called && "game-called",
        large && "game-large",
        stage === "over" && "game-break",
        idle && !guide && "game-ceremony",
      )}
      onFocusIn={useKeptFocus()}
    >
      <div class="game-layout">
        <header class="game-bar">
          <h1>{guide?.title ?? handTitle(table)}</h1>
          {stage === "over" && hasResults && (
            <IconButton icon="trophy" label={resultsName} onClick={results} />
          )}
          {large && <Button onClick={openLog}>{t("table")}</Button>}
          {hideable && <IconButton icon="hide" label={t("action.hide")} onClick={handOver.drop} />}
          {!large && !hideable && <IconButton icon="log" label={t("log.title")} onClick={openLog} />}
          {tools}
        </header>
        <div class="game-notices">
          {connection.botsMissing?.value && <Notice tone="error">{shell("botsMissing")}</Notice>}
          {notices}
          {room.settings.decrees && room.ending !== "reached" && <Decree connection={connection} />}
        </div>
        <main class="game-main">
          <div class="game-board">
            <TableBoard
              connection={connection}
              table={stage === "over" ? forAll : (shown ?? forAll)}
              Room={large ? LargeRoom : undefined}
              plain={guide?.plain}
              onLookBack={lookBack}
            />
            {inPlaceOfBoard && <div class="game-instead">{inPlaceOfBoard}</div>}
          </div>
          {guide && <div class="game-guide">{guide.advice}</div>}
          {idle ? (
            <Break table={table} next={guide?.next} silent={crowning || room.ending === "reached"} />
          ) : shown ? (
            <OwnTurn
              key={shown.you.id}
              connection={connection}
              table={shown}
              queue={queue}
              automatic={shown === automatic}
              guide={guide}
              onAnswer={handOver.moved}
            />
          ) : (
            <Curtain connection={connection} table={docked} handOver={handOver} />
          )}
        </main>
        <aside class="game-side" aria-label={t("side")}>
          <HandLog table={forAll} />
          {shortcutsOn.value && table.you.id !== null && (
            <p class="soft small">
              {t("keys")} {room.settings.hints && t("hintKey")}
            </p>
          )}
        </aside>
      </div>
      <Announcer key={shared} table={forAll} unasked={Boolean(automatic || guide?.next)} />
      {large && spokenTurn.value && <SpokenTurn asked={asked} />}
      <Dialog
        open={open === "log"}
        title={t(large ? "wholeTable" : "log.title")}
        onClose={close}
        actions={
          hasResults && (
            <Button icon="trophy" onClick={results}>
              {resultsName}
            </Button>
          )
        }
      >
        {large && <Roster position={{ ...positionOf(forAll, null), unranked: guide?.plain }} />}
        {!guide && <HouseRuleTags settings={room.settings} />}
        <HandLog table={forAll} />
      </Dialog>
      {open === "results" && <Results room={room} onLookBack={lookBack} onClose={close} />}
      {open === "look back" && <LookBack connection={connection} onClose={close} />}
    </div>
  );
}
