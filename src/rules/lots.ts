import type { Deal } from "./deal.ts";
import type { Card, Player } from "./numbers.ts";
import type { Rules } from "./options.ts";
import type { Random } from "./random.ts";
import { exchangingMerchants } from "./roles.ts";

/** All that house rules leave to chance. It is drawn with the deal and kept secret, so no move has chance in it. */
export interface Lots {
  /** Who leads the first round, under `firstLead: "lot"`. */
  readonly leader?: Player;
  /** Under `merchantExchange`, the card that each Merchant loses if they exchange, from the highest Merchant down. */
  readonly merchants?: readonly Card[];
}

/** Null where the rules leave nothing to chance, and `random` is then not called. */
export function drawLots(deal: Deal, rules: Rules, random: Random): Lots | null {
  const upTo = (count: number): number => Math.floor(random() * count);
  const leader = rules.firstLead === "lot" ? { leader: upTo(deal.length) } : null;
  const merchants = exchangingMerchants(deal.length, rules).map(
    (player) => deal[player]![upTo(deal[player]!.length)]!,
  );
  return merchants.length > 0 ? { ...leader, merchants } : leader;
}

/** Why these can't have been drawn for this deal, if they can't. */
export function faultInLots(deal: Deal, rules: Rules, lots: Lots | null): string | undefined {
  if (rules.firstLead !== "lot") {
    if (lots?.leader !== undefined) return 'lots.leader is only drawn where firstLead is "lot".';
  } else if (typeof lots?.leader !== "number" || deal[lots.leader] === undefined) {
    return `lots.leader must say who leads by lot, from 0 to ${deal.length - 1}.`;
  }
  const merchants = exchangingMerchants(deal.length, rules);
  const drawn = lots?.merchants ?? [];
  if (drawn.length !== merchants.length) {
    return merchants.length === 0
      ? "lots.merchants is only drawn for merchantExchange, which needs taxes and two Merchants."
      : `lots.merchants must list the card drawn from each of the ${merchants.length} Merchants.`;
  }
  const index = merchants.findIndex((player, i) => !deal[player]!.includes(drawn[i]!));
  if (index >= 0) return `lots.merchants[${index}] must be a card from deal[${merchants[index]}].`;
}
