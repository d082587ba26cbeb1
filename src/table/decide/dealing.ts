import { dealCards, drawForRanks } from "../../rules/deal.ts";
import { MIN_PLAYERS } from "../../rules/options.ts";
import type { Random } from "../../rules/random.ts";
import { lineup } from "../state/people.ts";
import type { Table } from "../state/table.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";

/** Deals the next hand, after a draw for ranks if it is the first. */
export function dealNextHand(table: Table, random: Random): Decision {
  const people = lineup(table);
  if (people.length < MIN_PLAYERS) return refusal("too-few-players");
  const { highestRank } = table.settings;
  const deal = dealCards(people.length, random, highestRank);
  if (table.hand !== null) return [{ type: "dealt", seats: people, deal, draw: null }];
  const { order, cards } = drawForRanks(people.length, random, highestRank);
  return [{ type: "dealt", seats: order.map((i) => people[i]!), deal, draw: order.map((i) => cards[i]!) }];
}
