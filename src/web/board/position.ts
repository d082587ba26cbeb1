import { cardsOf } from "../../rules/cards.ts";
import { type Hand, waitingFor } from "../../rules/hand.ts";
import type { LogLine } from "../../rules/log.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import type { Rules } from "../../rules/options.ts";
import { isReversed } from "../../rules/revolution.ts";
import { type Role, roleAt } from "../../rules/roles.ts";
import type { Chairs } from "../../rules/seating.ts";
import { tradedCards } from "../../rules/taxes.ts";

/** Whoever is in a chair. */
export interface Occupant {
  /** The same wherever they sit, so that they are seen to change chairs. */
  id: number;
  name: string;
  /** Without one, their id picks it. */
  face?: number;
  bot?: boolean;
  away?: boolean;
  /** A bot is playing for them. */
  covered?: boolean;
}

/** All that the board draws. Lists are by player unless they say otherwise. */
export interface Position {
  players: readonly Occupant[];
  /** The players clockwise, from the chair at the bottom. */
  chairs: readonly Player[];
  clockwise: boolean;
  /** `deal` and `collect` wait for the Greater Peon's chores, and `ready` follows the deal. */
  stage: "deal" | "ready" | "tax" | "play" | "collect" | "over";
  rules: Rules;
  /** The players by present rank. */
  order: readonly Player[];
  cardCounts: readonly number[];
  finished: readonly Player[];
  log: readonly LogLine[];
  awaited: readonly Player[];
  /** The player whose eyes these are. */
  own: Player | null;
  /** No titles, hats or chores are shown. */
  unranked?: boolean;
  /** Everyone is shown on the chair of their rank. */
  furnished?: boolean;
  /** The cards drawn for the first ranks. */
  draw?: readonly (readonly Card[])[] | null;
  /** The cards that each has paid as tax or lost in the exchange, where these eyes may see them. */
  paid?: Partial<Record<Player, readonly Card[]>>;
  /** The cards that lie face up, for `OpenHands`. */
  open?: readonly (readonly Card[] | undefined)[];
}

/** The chairs turned so that this one's is at the bottom. */
export function seenFrom(
  near: Player,
  { seated, clockwise }: Chairs<Player>,
): Pick<Position, "chairs" | "clockwise"> {
  const bottom = Math.max(0, seated.indexOf(near));
  return { chairs: [...seated.slice(bottom), ...seated.slice(0, bottom)], clockwise };
}

type Ranks = Pick<Position, "order" | "finished" | "log" | "unranked">;

/** Everyone keeps their title until the hand is over. */
export function roleOf(ranks: Ranks, player: Player): Role | undefined {
  const { order, finished, unranked } = ranks;
  if (finished.length === order.length) return nextRoleOf(ranks, player);
  return unranked ? undefined : roleAt(order.indexOf(player), order.length);
}

/** The title that someone who is out has won for the next hand. */
export function nextRoleOf({ order, log, unranked }: Ranks, player: Player): Role | undefined {
  const out = log.find((line) => line.type === "went-out" && line.player === player);
  return unranked || out?.type !== "went-out" ? undefined : roleAt(out.rank ?? out.place, order.length);
}

/** A hand with every card face up, as a replay or a puzzle shows it. `stepsThrough` gives the log. */
export function openPosition(
  hand: Hand,
  log: readonly LogLine[],
  players: readonly Occupant[],
  own: Player | null = null,
): Position {
  const { order, cardCounts, finished, phase } = hand;
  return {
    players,
    ...seenFrom(own ?? 0, { seated: [...players.keys()], clockwise: !isReversed(order) }),
    stage: phase === "revolution" ? "ready" : phase,
    rules: hand.rules,
    order,
    cardCounts,
    finished,
    log,
    awaited: waitingFor(hand),
    own,
    paid: Object.fromEntries([
      ...hand.exchanges.flatMap(({ dalmuti, peon, gift, tribute }) => [
        [dalmuti, gift ?? []],
        [peon, tribute ?? []],
      ]),
      ...tradedCards(hand).map(({ from, card }) => [from, [card]]),
    ]),
    open: hand.counts.map(cardsOf),
  };
}
