import { useMemo, useState } from "preact/hooks";
import type { Move, Offer } from "../../../rules/moves.ts";
import type { Card } from "../../../rules/numbers.ts";
import type { View } from "../../../rules/view.ts";
import type { Command } from "../../../table/wire/commands.ts";
import { answerWith, playerView } from "../../../table/wire/player-view.ts";
import type { DealtView } from "../../../table/wire/view.ts";
import { act } from "../../connection/act.ts";
import type { GameConnection } from "../../connection/connection.ts";
import t from "../../platform/languages/texts/game.ts";
import { largePrint } from "../../platform/preferences.ts";
import { useOneAtATime } from "../../ui/one-at-a-time.ts";
import type { Guide } from "./guide.ts";
import { isAsked, isBound } from "./prompt.ts";
import type { Queue, Queued } from "./queue.ts";
import { moveOf, obstacle, type Selection, tap, tapCountingDown } from "./selection.ts";
import { picksPartner } from "./tax.ts";

/** One person's place at a table. */
export interface Sitting {
  connection: GameConnection;
  /** As they see it. */
  table: DealtView;
  queue: Queue;
  /** An answer is about to be made for them. */
  automatic: boolean;
  guide: Guide | undefined;
  /** Called as they answer, with whether the table will take it. */
  onAnswer(done: Promise<boolean>): void;
}

type Step = (() => void) | undefined;

interface Choice {
  selection: Selection;
  /** Why the last tap did nothing. */
  note?: string;
  /** The move taken from a hint, which Enter then makes. */
  advised?: Move;
}

/** What a player can do right now, and has begun to. */
export interface Turn extends Choice, Pick<Sitting, "table" | "automatic"> {
  /** Null for anyone not dealt in. */
  view: View | null;
  queued: Queued | undefined;
  /** Each is undefined while it is not open. Out of turn, `pass` queues a pass or takes it back. */
  confirm: Step;
  pass: Step;
  skipRound: Step;
  revolt: Step;
  exchange(offer: Offer): void;
  /** Says why one of those is not open. */
  explain(step: "confirm" | "pass"): void;
  /** `from` is the selection to start from, if not the present one. */
  tap(card: Card, from?: Selection): void;
  select(selection: Selection, advised?: Move): void;
}

export function useTurn({ connection, table, queue, automatic, guide, onAnswer }: Sitting): Turn {
  const { prompt, stage, hand, you } = table;
  const allows = guide?.allows;
  const view = useMemo(() => {
    const full = playerView(table);
    return full && allows ? { ...full, legalMoves: full.legalMoves.filter(allows) } : full;
  }, [table, allows]);
  const [made, setMade] = useState<Choice & { prompt: string }>();
  const choice: Choice = made?.prompt === prompt ? made : { selection: [] };
  // A last card needs no choosing. A tap on it still does choose it, and doesn't put it back.
  const isLast = stage === "play" && you.cards.length === 1 && !automatic && view && moveOf(view, you.cards);
  const selection = isLast ? you.cards : choice.selection;
  const choose = (next: Choice): void => setMade({ ...next, prompt });
  const [run, busy] = useOneAtATime();
  function answer(command: Command): void {
    void run(() => {
      const done = act(connection, { ...command, as: you.id! });
      onAnswer(done);
      return done;
    });
  }
  const asked = isAsked(table) && !busy;
  const choosing = stage === "play" || stage === "tax";
  const queued = queue.of(table);

  const open = (type: Move["type"]): Move | undefined => view?.legalMoves.find((move) => move.type === type);
  function making(move: Move | undefined, then?: Queued): Step {
    if (!asked || !move) return undefined;
    if (guide?.judge) return () => guide.judge!(move);
    return () => {
      queue.set(table, then);
      answer(answerWith(move, prompt));
    };
  }
  function queueing(how: Queued): Step {
    if (!hand.toBeat || you.cards.length === 0 || isBound(table) || allows || busy || table.room.paused)
      return undefined;
    return () => queue.set(table, how === queued ? undefined : how);
  }
  function select(next: Selection, advised?: Move): void {
    choose({ selection: next, advised });
    // Whoever takes up their cards is no longer passing.
    queue.set(table, undefined);
  }
  const mayDecline = !you.canCallRevolution || open("decline");
  const notNow = whyNoCards();
  function whyNoCards(): string | null {
    if (table.room.paused) return t("why.paused");
    if (!isAsked(table)) return isBound(table) ? t("prompt.bound") : t("why.notNow");
    if (picksPartner(table)) return t("why.drawn");
    if (choosing) return null;
    if (automatic) return t("why.notNow");
    const button = mayDecline ? t(`action.${stage as "ready" | "deal" | "collect"}`) : t("revolution");
    return t(you.canCallRevolution && mayDecline ? "why.eitherButton" : "why.button", { button });
  }
  const refusal = guide?.refusal ?? t("why.lesson");
  function whyNot(card: Card, from: Selection): string {
    if (!you.cards.includes(card)) return t("why.notHeld");
    const cause = obstacle(view!, from, card);
    const toBeat = hand.toBeat?.cards;
    return cause ? t(`why.${cause}`, { rank: toBeat?.[0], size: toBeat?.length }) : refusal;
  }

  const mayGoOn = asked && !automatic && mayDecline;
  const goOn = (): void => answer({ type: stage === "ready" ? "ready" : "chore", prompt });
  return {
    ...choice,
    selection,
    table,
    view,
    automatic,
    queued,
    confirm: choosing ? making(view ? moveOf(view, selection) : undefined) : mayGoOn ? goOn : undefined,
    pass: making(open("pass"), queued === "round" ? queued : undefined) ?? queueing("turn"),
    skipRound: (queued !== "round" && !allows && making(open("pass"), "round")) || queueing("round"),
    revolt: making(open("revolution")),
    exchange: (offer) => making(offer)?.(),
    select,
    explain(step) {
      if (busy) return;
      const own = step === "pass" ? (hand.toBeat ? refusal : t("why.mustLead")) : t("why.choose");
      choose({ selection, note: stage === "ready" && allows && asked ? refusal : (notNow ?? own) });
    },
    tap(card, from = choice.selection) {
      const next = notNow ? from : (largePrint.value ? tapCountingDown : tap)(view!, from, card);
      if (next === from) choose({ selection: from, note: notNow ?? whyNot(card, from) });
      else select(next);
    },
  };
}
