import { deckOf } from "../../rules/cards.ts";
import { dealCards, drawForRanks } from "../../rules/deal.ts";
import { drawLots } from "../../rules/lots.ts";
import { MIN_PLAYERS, STANDARD_RULES } from "../../rules/options.ts";
import { type Random, shuffle } from "../../rules/random.ts";
import type { Dealt, TableEvent } from "../fold/events.ts";
import { isResting } from "../state/ending.ts";
import { lineup } from "../state/lineup.ts";
import { nextBeginsGame, nextDeal, nextRules, shareOut } from "../state/next-deal.ts";
import { personById } from "../state/people.ts";
import { absentees } from "../state/seats.ts";
import { houseRulesOf } from "../state/settings.ts";
import type { PersonId, Table } from "../state/table.ts";
import { DECREES } from "../state/talk.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";

/** The whole deck, since the rules may yet change. */
export function shuffleFor(table: Table, random: Random): TableEvent {
  return {
    type: "shuffled",
    seats: lineup(table),
    deck: shuffle(deckOf(STANDARD_RULES.highestRank), random),
  };
}

/**
 * Begins the next hand for these people, after a draw for ranks if it is the first. Play waits for those who are
 * `unready`, even where nobody could call a revolution.
 */
export function dealTo(table: Table, people: PersonId[], unready: PersonId[], random: Random): Decision {
  if (people.length < MIN_PLAYERS) return refusal("too-few-players");
  const { settings, hand } = table;
  const dealt: Dealt = {
    type: "dealt",
    seats: people,
    deal: table.shuffle
      ? shareOut(table.shuffle, people, settings.highestRank)
      : dealCards(people.length, random, settings.highestRank),
    draw: null,
    rules: nextRules(table),
    asked: unready.map((id) => people.indexOf(id)),
  };
  const lots = drawLots(dealt.deal, dealt.rules!, random);
  if (lots) dealt.lots = lots;
  if (hand === null) {
    const { order, cards } = drawForRanks(people.length, random, settings.highestRank);
    dealt.seats = order.map((i) => people[i]!);
    dealt.draw = order.map((i) => cards[i]!);
  }

  const events: TableEvent[] = [dealt, ...doneInBreak(table, people)];
  if (nextBeginsGame(table)) events.unshift({ type: "game-began", rules: houseRulesOf(settings) });
  const ruler = personById(table, dealt.seats[0]!)!;
  if (settings.decrees && ruler.bot !== null) {
    const listed = DECREES[Math.floor(random() * DECREES.length)]!;
    events.unshift({ type: "decreed", decree: { person: ruler.id, hand: (hand?.number ?? 0) + 1, listed } });
  }
  if (isResting(table)) events.unshift({ type: "carried-on" });
  // A phone that locked during the talk gets its full time before a bot covers.
  if (absentees(table).length > 0) events.unshift({ type: "clocks-restarted" });
  return events;
}

/** The chore and the answers that need no second tap, if the hand begins as people saw it. */
function doneInBreak(table: Table, people: PersonId[]): TableEvent[] {
  const seen = nextDeal(table);
  if (!seen || seen.faceDown || seen.seats.length !== people.length) return [];
  const { caller } = table.shuffle!;
  const answers = table.ready.map(
    (id): TableEvent => ({ type: "readied", player: people.indexOf(id), revolution: id === caller }),
  );
  return table.settings.chores ? [{ type: "chore-done" }, ...answers] : answers;
}
