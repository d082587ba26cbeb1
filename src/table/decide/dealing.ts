import { dealCards, drawForRanks } from "../../rules/deal.ts";
import { rulesOfHand } from "../../rules/house-rules.ts";
import { MIN_PLAYERS } from "../../rules/options.ts";
import type { Random } from "../../rules/random.ts";
import type { Dealt, TableEvent } from "../fold/events.ts";
import { runningGame } from "../state/games.ts";
import { personById } from "../state/people.ts";
import { houseRulesOf } from "../state/settings.ts";
import type { PersonId, Table } from "../state/table.ts";
import { DECREES } from "../state/talk.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";

/**
 * Deals the next hand to these people, after a draw for ranks if it is the first. Play waits for those who are
 * `unready`, even where nobody could call a revolution.
 */
export function dealTo(table: Table, people: PersonId[], unready: PersonId[], random: Random): Decision {
  if (people.length < MIN_PLAYERS) return refusal("too-few-players");
  const { settings, hand } = table;
  const beginsGame = settings.scoring !== "none" && !runningGame(table);
  const dealt: Dealt = {
    type: "dealt",
    seats: people,
    deal: dealCards(people.length, random, settings.highestRank),
    draw: null,
    rules: rulesOfHand(settings, hand === null || beginsGame),
    asked: unready.map((id) => people.indexOf(id)),
  };
  if (hand === null) {
    const { order, cards } = drawForRanks(people.length, random, settings.highestRank);
    dealt.seats = order.map((i) => people[i]!);
    dealt.draw = order.map((i) => cards[i]!);
  }

  const events: TableEvent[] = [dealt];
  if (beginsGame) events.unshift({ type: "game-began", rules: houseRulesOf(settings) });
  const ruler = personById(table, dealt.seats[0]!)!;
  if (settings.decrees && ruler.bot !== null) {
    const listed = DECREES[Math.floor(random() * DECREES.length)]!;
    events.unshift({ type: "decreed", decree: { person: ruler.id, hand: (hand?.number ?? 0) + 1, listed } });
  }
  return events;
}
