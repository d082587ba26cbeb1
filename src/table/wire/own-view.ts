import { cardsOf } from "../../rules/cards.ts";
import { taxSeenBy } from "../../rules/view.ts";
import { mayAnswer } from "../state/claims.ts";
import {
  barredBy,
  isKnocking,
  isRemoved,
  leaversOn,
  lentBy,
  mayAnswerKnock,
  returnerOn,
} from "../state/door.ts";
import { lineup } from "../state/lineup.ts";
import { mayCallAhead, nextDeal } from "../state/next-deal.ts";
import { actingHost, attends, newcomer } from "../state/people.ts";
import { canCallRevolution, stageOf } from "../state/prompt.ts";
import { hasCardsInPlay, mayRemove, ownsTable, peopleOn } from "../state/seats.ts";
import type { Person, Table } from "../state/table.ts";
import type { Door, Outside, OwnView, SeatView } from "./view.ts";

// Everything secret that reaches a device is listed field by field in this file.

export function ownView(table: Table, key: string | null): OwnView {
  const [me, ...others] = peopleOn(table, key);
  const runsIt = me !== undefined && me.id === actingHost(table);
  return {
    others: others.map((person) => seatView(table, person)),
    claiming: table.claims
      .filter((claim) => claim.key === key)
      .map((claim) => ({
        person: claim.person,
        promised: claim.promised,
        beingAsked: table.people.some((judge) => attends(judge) && mayAnswer(table, judge.key, claim)),
      })),
    lent: lentBy(table, key).map(({ id }) => id),
    claims: table.claims
      .filter((claim) => mayAnswer(table, key, claim))
      .map(({ id, person, key: asker }) => ({
        id,
        person,
        from: peopleOn(table, asker).map((one) => one.id),
      })),
    knocks: table.knocks
      .filter((knock) => mayAnswerKnock(table, key, knock.key))
      .map(({ id, name }) => ({ id, name })),
    may: {
      own: runsIt && ownsTable(table, me),
      remove: runsIt && mayRemove(table, me),
      playOn: me !== undefined && me.trust !== "stranger",
    },
    lost: table.losses.find((told) => told.key === key)?.loss ?? null,
    door: me || key === null ? null : doorFor(table, key),
    // Last, since Node 20 makes a new hidden class whenever a leading spread is added to.
    ...seatView(table, me),
  };
}

export function outsideView(table: Table, key: string | null): Outside {
  const why = isRemoved(table, key) ? "removed" : "locked";
  if (key === null || (why === "removed" && table.locked)) return { why, request: "barred" };
  if (table.claims.some((claim) => claim.key === key) || isKnocking(table, key))
    return { why, request: "waiting" };
  const lost = table.losses.find((told) => told.key === key)?.loss.why;
  return { why, request: lost === "denied" || lost === "turned-away" ? "denied" : "none" };
}

function seatView(table: Table, me: Person | undefined): SeatView {
  const { hand } = table;
  const seat: SeatView = { id: me?.id ?? null, player: null, cards: [], tax: null, canCallRevolution: false };
  const next = me && nextDeal(table);
  const cards = next && !next.faceDown && next.deal[next.seats.indexOf(me.id)];
  if (cards) seat.next = { cards, canCallRevolution: mayCallAhead(next, me.id) };
  const player = me && hand ? hand.seats.indexOf(me.id) : -1;
  if (hand === null || player < 0) return seat;

  seat.player = player;
  const stage = stageOf(table);
  switch (stage) {
    case "lobby":
    case "deal":
      return seat;
    case "ready":
      // As dealt: where Peons pay first, the rules have already moved cards unless someone holds both Jesters.
      return {
        ...seat,
        cards: [...hand.record.deal[player]!],
        canCallRevolution: canCallRevolution(hand, player),
      };
    case "tax":
    case "play":
    case "collect":
    case "over":
      return { ...seat, cards: cardsOf(hand.state.counts[player]!), tax: taxSeenBy(hand.state, player) };
  }
}

/** Tries the joining out, so that the door promises only what the table would give. */
function doorFor(table: Table, key: string): Door {
  const returner = returnerOn(table, key, "");
  const me: Person = returner
    ? { ...returner, status: "playing", awaySince: null, covered: false, missedDeal: false }
    : newcomer(table.lastPersonId + 1);
  const people = returner
    ? table.people.map((person) => (person === returner ? me : person))
    : [...table.people, me];
  const next = lineup({ ...table, people });
  return {
    barred: barredBy(table, key, leaversOn(table, key).length > 0),
    knocking: isKnocking(table, key),
    returning: returner?.name ?? null,
    stillDealt: hasCardsInPlay(table, me),
    place: next.includes(me.id) ? { rank: next.indexOf(me.id), players: next.length } : null,
  };
}
