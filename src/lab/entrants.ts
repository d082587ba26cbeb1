import { easy } from "../bots/easy.ts";
import { isSameCards } from "../rules/cards.ts";
import { type Hand, waitingFor } from "../rules/hand.ts";
import type { Move } from "../rules/moves.ts";
import type { Player } from "../rules/numbers.ts";
import { applyMove } from "../rules/play.ts";
import { type Bot, chooseMove } from "../rules/playout.ts";
import type { Random } from "../rules/random.ts";
import { type View, viewOf } from "../rules/view.ts";

/** A bot that runs elsewhere. It answers with one of the view's legal moves, or rejects with a `Fault`. */
export interface Outsider {
  ask(view: View): Promise<Move>;
}

export type Entrant = Bot | Outsider;

/** What someone's bot did wrong, for its author: `what` follows its name, `error` is in its own words, and `advice` in ours. */
export class Fault extends Error {
  readonly what: string;
  readonly view: View;
  readonly error: string;
  readonly advice: string | undefined;

  constructor(bot: string, what: string, view: View, error = "", advice?: string) {
    super(
      [`${bot} ${what} in this position:`, JSON.stringify(view), error, advice]
        .filter(Boolean)
        .join("\n")
        .trimEnd(),
    );
    this.what = what;
    this.view = view;
    this.error = error;
    this.advice = advice;
  }
}

/** With this many faults a bot forfeits, and is asked no more. */
export const FAULTS_TO_FORFEIT = 3;

/** At a fault, and after a forfeit, the move of `easy` is made for it. `onFault` hears how many it has by now. */
export function covered(outsider: Outsider, onFault: (fault: Fault, count: number) => void): Outsider {
  let faults = 0;
  return {
    async ask(view) {
      try {
        if (faults < FAULTS_TO_FORFEIT) return await outsider.ask(view);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        onFault(error, ++faults);
      }
      return easy(view);
    },
  };
}

/** As `playOut`, but it waits for outsiders. They are asked only where there is a choice. */
export async function playOutAsking(
  hand: Hand,
  entrants: readonly Entrant[],
  random: Random,
  moves?: Move[],
): Promise<Player[]> {
  while (hand.phase !== "over") {
    const player = waitingFor(hand)[0]!;
    const entrant = entrants[player]!;
    const move =
      "ask" in entrant
        ? await choiceOf(entrant, viewOf(hand, player))
        : chooseMove(hand, player, entrant, random);
    moves?.push(move);
    applyMove(hand, move);
  }
  return hand.finished;
}

function choiceOf(outsider: Outsider, view: View): Move | Promise<Move> {
  return view.legalMoves.length === 1 ? view.legalMoves[0]! : outsider.ask(view);
}

/** Holds someone's bot to the rules, by throwing a `Fault`. */
export function refereed(bot: Bot, name: string): Bot {
  return (view, random) => {
    let answer: unknown;
    try {
      answer = bot(JSON.parse(JSON.stringify(view)), random);
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      throw new Fault(name, `threw ${JSON.stringify(message)}`, view, ownStack(error));
    }
    if (answer instanceof Promise) {
      answer.catch(() => {});
      throw new Fault(name, "returned a promise, but a bot must be synchronous,", view);
    }
    const move = moveMeantBy(answer, view);
    if (!move) throw new Fault(name, `made the illegal move ${JSON.stringify(answer)}`, view);
    return move;
  };
}

/** The legal move that an answer of any shape stands for. Its cards may be in any order. */
export function moveMeantBy(answer: unknown, { legalMoves }: View): Move | undefined {
  const { type, player, cards, partner = null } = Object(answer);
  const played = Array.isArray(cards)
    ? cards.map((card) => (/^(number|string)$/.test(typeof card) ? Number(card) : 0))
    : [];
  return legalMoves.find(
    (move) =>
      move.type === type &&
      move.player === player &&
      (move.type === "exchange"
        ? move.partner === partner
        : !("cards" in move) || isSameCards(move.cards, played)),
  );
}

/** An error's stack as far as it is the bot's own: without Node's frames, or those from the referee down. */
export function ownStack(error: unknown): string {
  const lines = (error instanceof Error ? (error.stack ?? "") : "").split("\n");
  const referee = lines.findIndex((line) => line.includes(import.meta.url));
  return lines
    .slice(0, referee < 0 ? undefined : referee)
    .filter((line) => !/^\s+at .*\bnode:/.test(line))
    .join("\n");
}
