import { tradersIn } from "../../../rules/log.ts";
import type { Card, Player } from "../../../rules/numbers.ts";
import { exchangingMerchants, taxPairs } from "../../../rules/roles.ts";
import { tributeOf } from "../../../rules/taxes.ts";
import type { DealtView, HandView } from "../../../table/wire/view.ts";

function tributeSize({ hand, you }: DealtView): number {
  const pairs = hand.rules.taxes === "none" ? [] : taxPairs(hand.seats.length, hand.rules);
  return pairs.find(({ peon }) => peon === you.player)?.size ?? 0;
}

/** The cards that the tax will take from this player, from the deal until it has. */
export function taxDue(table: DealtView): readonly Card[] {
  const { stage, you } = table;
  const coming = (stage === "ready" || stage === "tax") && you.tax === null;
  return coming ? tributeOf(you.cards, tributeSize(table)) : [];
}

/** The cards that it has taken, if this player is a Peon. */
export function taxTaken(table: DealtView): readonly Card[] {
  return (tributeSize(table) > 0 && table.you.tax?.gave) || [];
}

/** Whom this player's cards go to: their Dalmuti or Peon, or the Merchant with whom they have exchanged. */
export function taxPartner({ seats, rules, log }: HandView, player: Player | null): Player | undefined {
  const pairs = taxPairs(seats.length, rules).map(({ dalmuti, peon }) => [dalmuti, peon]);
  const pair = [...pairs, tradersIn(log) ?? []].find((both) => both.includes(player!));
  return pair?.find((other) => other !== player);
}

/** Whether it is time for taxes, and this player is the Merchant who may pick another. */
export function picksPartner({ stage, hand, you }: DealtView): boolean {
  return stage === "tax" && exchangingMerchants(hand.seats.length, hand.rules)[0] === you.player;
}

/** Taxes are news until a player's first set, and at most for this many rounds. */
export function isTaxNews({ hand: { log }, you }: DealtView, rounds: number): boolean {
  const over = log.filter(({ type }) => type === "won-round").length;
  return over < rounds && !log.some((line) => line.type === "play" && line.player === you.player);
}
