import { JESTER } from "../../rules/cards.ts";
import type { Player } from "../../rules/numbers.ts";
import { RULES, TAXES } from "../../rules/options.ts";
import { stepOfPlay } from "../../rules/revolution.ts";
import type { Belief } from "./belief.ts";
import * as row from "./layout.ts";
import { roleIndex } from "./memory.ts";
import type { Network } from "./network.ts";
import type { Prospects } from "./prospects.ts";
import type { Sight } from "./sight.ts";

export function addRules(network: Network, sight: Sight, { opponents, count }: Belief): void {
  const { me, order, rules, memory } = sight;
  if (memory.isBinding) network.add(row.BINDING);
  if (memory.ties) network.add(row.TIES);
  if (rules.thronesFall) {
    const ruler = order[0]!;
    const index = opponents.subarray(0, count).indexOf(ruler);
    if (count === order.length - 1)
      network.add(row.THRONE + (ruler === me ? 2 : 3 + row.seatOf(index, count)));
    else if (ruler === me || index >= 0) network.add(row.THRONE + (ruler === me ? 0 : 1));
  }
  if (sight.phase === "play") return;
  const role = roleIndex(order, me);
  network.add(row.OPENING + TAXES.indexOf(rules.taxes) * 5 + role);
  network.add(row.OPENING_TAX + ((rules.taxCards ?? 2) - 1) * 5 + role);
  network.add(row.OPENING_LEAD + RULES.firstLead.choices.indexOf(rules.firstLead ?? "dalmuti") * 5 + role);
}

export function addOpponents(
  network: Network,
  { order, cardCounts, memory }: Sight,
  prospects: Prospects,
): void {
  const { count, opponents } = prospects;
  network.add(row.OPPONENTS + count - 1);
  for (let index = 0; index < count; index++) {
    const seat = row.seatOf(index, count);
    const cards = cardCounts[opponents[index]!]!;
    const first = row.THEIR_STRENGTH + (seat * 3 + (cards < 3 ? 0 : cards < 7 ? 1 : 2)) * 5;
    network.add(row.THEIR_CARDS + seat * row.CARD_STEPS + row.cardStep(cards));
    network.add(row.THEIR_ROLE + seat * 5 + roleIndex(order, opponents[index]!));
    network.addBetween(first, Math.max(0, (prospects.weakness(index) - 0.15) * 6.5), 4);
    network.addBetween(row.THEIR_SETS + seat * 5, prospects.sets(index) / 2, 4);
    if (memory.bound & (1 << opponents[index]!)) network.add(row.THEY_ARE_BOUND + seat);
  }
}

export function addRound(network: Network, sight: Sight): void {
  const { toBeat, cardCounts, memory } = sight;
  const { rounds, follows } = memory;
  if (rounds > 1)
    network.addBetween(
      row.EAGERNESS + (rounds < 4 ? 0 : rounds < 7 ? 1 : 2) * 5,
      (1.3 * follows) / rounds,
      4,
    );
  if (toBeat === null) {
    if (sight.phase === "play") network.add(row.LEADING);
    return;
  }
  network.add(row.TO_BEAT + row.sizeStep(toBeat.cards.length) * JESTER + toBeat.cards[0]! - 1);
  network.add(row.OWNER_CARDS + row.cardStep(cardCounts[toBeat.player]!) + 1);
  network.add(row.STILL_TO_ANSWER + Math.min(seatedBefore(sight, toBeat.player), 5));
}

/** How many opponents with cards sit between me and `owner`, in the order of play. */
export function seatedBefore({ me, order, cardCounts }: Sight, owner: Player): number {
  const step = stepOfPlay(order);
  let count = 0;
  for (let player = (me + step) % order.length; player !== owner; player = (player + step) % order.length) {
    if (cardCounts[player]! > 0) count++;
  }
  return count;
}
