import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Move } from "../../rules/moves.ts";
import type { Card } from "../../rules/numbers.ts";
import type { View } from "../../rules/view.ts";
import type { Command } from "../../table/wire/commands.ts";
import { answerWith, playerView } from "../../table/wire/player-view.ts";
import type { TableView } from "../../table/wire/view.ts";
import { roundsOf } from "../board/rounds.ts";
import { act } from "../connection/act.ts";
import type { Connection } from "../connection/connection.ts";
import gameText from "../platform/languages/en/game.json";
import { textOf } from "../platform/languages/text.ts";
import { forcedPassesOn } from "./options.ts";
import { isAsked } from "./prompt.ts";
import { moveOf, obstacle, type Selection, tap } from "./selection.ts";

/** Every queued or automatic pass waits this long, so the others can't tell which it was. */
const PASS_DELAY_MS = 700;
/** The second half of a double tap must not answer the next question. */
const DOUBLE_TAP_MS = 350;

export type Skipping = "turn" | "round";

/** What this browser's player can do right now, and has begun to. */
export interface Turn {
  table: TableView;
  /** Null for anyone not dealt in. */
  view: View | null;
  /** The table waits for this player, and no answer is on its way. */
  asked: boolean;
  selection: Selection;
  /** Why the last tap did nothing. */
  note: string | null;
  skipping: Skipping | null;
  /** A pass is about to be made for them. */
  passing: boolean;
  /** Each is undefined while it is not open. */
  confirm: (() => void) | undefined;
  pass: (() => void) | undefined;
  revolt: (() => void) | undefined;
  skip: ((how: Skipping) => void) | undefined;
  /** `from` is the selection to start from, if not the present one. */
  tap(rank: Card, from?: Selection): void;
  select(selection: Selection): void;
  /** For any other button that shares the place of these. */
  send: ((command: Command) => void) | undefined;
}

/** `allows` narrows the legal moves, for a lesson. */
export function useTurn(connection: Connection, allows?: (move: Move) => boolean): Turn {
  const table = connection.view.value!;
  const { prompt, stage, hand, you } = table;
  const view = useMemo(() => {
    const full = playerView(table);
    return full && allows ? { ...full, legalMoves: full.legalMoves.filter(allows) } : full;
  }, [table, allows]);
  const [picked, setPicked] = useState({ prompt, selection: [] as Selection, note: null as string | null });
  const { selection, note } = picked.prompt === prompt ? picked : { selection: [], note: null };
  const [busy, answer] = useAnswer(connection);
  const asked = isAsked(table) && !busy;
  const open = (type: Move["type"]): Move | undefined => view?.legalMoves.find((move) => move.type === type);

  const round = hand ? `${hand.number}.${roundsOf(hand.log).length}` : "";
  const [queued, setQueued] = useState<{ how: Skipping; round: string } | null>(null);
  const skipping = queued?.round === round ? queued.how : null;
  const forced = forcedPassesOn.value && !allows && view?.legalMoves.length === 1;
  const passing = isAsked(table) && open("pass") !== undefined && (forced || skipping !== null);
  const make = (move: Move): void => {
    if (skipping === "turn" || move.type !== "pass") setQueued(null);
    answer(answerWith(move, prompt));
  };
  useEffect(() => {
    if (!passing || !connection.online.value) return;
    const timer = setTimeout(() => {
      setQueued((now) => (now?.how === "round" ? now : null));
      void act(connection, { type: "pass", prompt });
    }, PASS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [passing, prompt, connection.online.value]);

  const doing = (move: Move | undefined): (() => void) | undefined =>
    asked && move ? () => make(move) : undefined;
  const choosing = stage === "play" || stage === "tax";
  const plainly = (): void =>
    answer({ type: stage === "ready" || stage === "over" ? "ready" : "chore", prompt });
  const mustRevolt = you.canCallRevolution && !open("decline");
  return {
    table,
    view,
    asked,
    selection,
    note,
    skipping,
    passing,
    confirm: choosing
      ? doing(view ? moveOf(view, selection) : undefined)
      : asked && !mustRevolt
        ? plainly
        : undefined,
    pass: doing(open("pass")),
    revolt: doing(open("revolution")),
    skip:
      hand?.toBeat && you.cards.length > 0 && !allows
        ? (how) => setQueued(how === skipping ? null : { how, round })
        : undefined,
    send: busy ? undefined : answer,
    select: (next) => setPicked({ prompt, selection: next, note: null }),
    tap(rank, from = selection) {
      const next = choosing && isAsked(table) ? tap(view!, from, rank) : from;
      setPicked({ prompt, selection: next, note: next === from ? whyNot(table, view!, from, rank) : null });
      if (next !== from) setQueued(null);
    },
  };
}

export function mustPass({ table, view }: Turn): boolean {
  return isAsked(table) && view?.legalMoves.length === 1 && view.legalMoves[0]!.type === "pass";
}

function whyNot(table: TableView, view: View, selection: Selection, rank: Card): string {
  const t = textOf(gameText);
  if (!isAsked(table) || (table.stage !== "play" && table.stage !== "tax")) return t("why.notNow");
  if (!view.hand.includes(rank)) return t("why.notHeld");
  const toBeat = view.toBeat?.cards;
  return t(`why.${obstacle(view, selection, rank)}`, { rank: toBeat?.[0], size: toBeat?.length });
}

/** Sends one answer at a time. */
function useAnswer(connection: Connection): [busy: boolean, answer: (command: Command) => void] {
  const [busy, setBusy] = useState(false);
  const sending = useRef(false);
  async function answer(command: Command): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    setBusy(true);
    await Promise.all([act(connection, command), new Promise((done) => setTimeout(done, DOUBLE_TAP_MS))]);
    sending.current = false;
    setBusy(false);
  }
  return [busy, answer];
}
