import type { Hand } from "../../rules/hand.ts";
import type { Player } from "../../rules/numbers.ts";

/**
 * What the expert plays to keep low, once the player is out: their place, from 0. Under the throne's fall the next
 * rank can differ from the place, which still earns the points, so each counts for half.
 */
export function setbackOf({ rules, order, finished }: Hand, player: Player): number {
  const place = finished.indexOf(player);
  const rulersPlace = finished.indexOf(order[0]!);
  if (!rules.thronesFall || rulersPlace <= 0) return place;
  if (player === order[0]) return (place + order.length - 1) / 2;
  return rulersPlace < place ? place - 0.5 : place;
}
