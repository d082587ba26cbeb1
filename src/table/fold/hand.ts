import { RECORD_FORMAT } from "../../records/record.ts";
import { rulesOfHand } from "../../rules/house-rules.ts";
import { applyInPublic } from "../../rules/log.ts";
import { callOf, type Move, tidyMove } from "../../rules/moves.ts";
import { startHand } from "../../rules/play.ts";
import { fromBottomOf, newcomersRank, ranksAfter } from "../../rules/ranking.ts";
import { mayRevolt, revolutionIn } from "../../rules/revolution.ts";
import { reseat, reseatReversed } from "../../rules/seating.ts";
import { levelOf, personById } from "../state/people.ts";
import { summaryOf } from "../state/summary.ts";
import type { PersonId, Table, TableHand } from "../state/table.ts";
import type { Dealt, Folds, HandEvent } from "./events.ts";
import { enterGame, scoreHand } from "./games.ts";
import { dropOldNotices, tell } from "./notices.ts";
import { forgetLeavers } from "./people.ts";
import { trustDealtIn } from "./trust.ts";

export const HAND_FOLDS: Folds<HandEvent> = {
  dealt: beginHand,
  "chore-done"({ hand }) {
    hand!.chore = null;
  },
  hurried({ hand }) {
    hand!.hurried = true;
  },
  moved(table, { move }, at) {
    if (move.type === "play") table.hand!.playedAt = at;
    makeMove(table, table.hand!, tidyMove(move));
  },
  readied(table, { player, revolution }) {
    const hand = table.hand!;
    hand.unready = hand.unready.filter((other) => other !== player);
    hand.revolutionCalled ||= revolution;
    if (hand.unready.length === 0 && hand.state.phase === "revolution") {
      makeMove(table, hand, callOf(hand.state.turn, hand.revolutionCalled ? "revolution" : "decline"));
    }
  },
};

function beginHand(table: Table, { seats, deal, draw, lots, asked = [], ...dealt }: Dealt, at: number): void {
  const { scoring, seating, chores } = table.settings;
  const number = (table.hand?.number ?? 0) + 1;
  const rules = dealt.rules ?? rulesOfHand(table.settings, number === 1);
  const players = seats.map((id) => personById(table, id)!.name);
  dropOldNotices(table);
  enterGame(table, seats);
  takeAttendance(table, seats, at);
  const stayed = table.chairs.seated.filter((id) => seats.includes(id));
  table.chairs = reseat(seating, { ...table.chairs, seated: stayed }, seats);
  const { clockwise } = table.chairs;
  const house = { scoring, seating, chores };
  table.hand = {
    number,
    seats,
    draw,
    record: {
      format: RECORD_FORMAT,
      rules,
      house,
      clockwise,
      players,
      deal,
      ...(lots && { lots }),
      moves: [],
    },
    state: startHand(deal, rules, lots),
    log: [],
    chore: chores ? "deal" : null,
    unready: [...seats.keys()].filter(
      (player) => mayRevolt(player, seats.length, rules) || asked.includes(player),
    ),
    revolutionCalled: false,
    playedAt: 0,
    hurried: false,
    points: null,
    game: null,
  };
  table.ready = [];
  table.shuffle = null;
  forgetLeavers(table);
  trustDealtIn(table);
}

/** Notes who is missing this hand, and who is back after missing one. */
function takeAttendance(table: Table, seats: readonly PersonId[], at: number): void {
  const ranking = table.hand ? ranksAfter(table.hand.state).map((player) => table.hand!.seats[player]!) : [];
  for (const person of table.people) {
    const rank = seats.indexOf(person.id);
    person.missedDeal = person.awaySince !== null;
    if (rank >= 0) {
      const low =
        person.fromBottom !== null && seats.length - 1 - person.fromBottom > newcomersRank(seats.length - 1);
      if (person.fromBottom !== null)
        tell(table, at, { type: "returned", rank, players: seats.length, low, person: person.id });
      person.fromBottom = null;
    } else if (levelOf(person) !== null) {
      // A bot that made room has left.
      person.status = "left";
    } else {
      const played = ranking.includes(person.id);
      if (played) person.fromBottom = fromBottomOf(ranking, person.id);
      if (person.status === "playing" && (played || table.hand === null))
        tell(table, at, { type: "left-out", person: person.id });
    }
  }
}

function makeMove(table: Table, hand: TableHand, move: Move): void {
  hand.record.moves.push(move);
  const lines = applyInPublic(hand.state, move);
  hand.log.push(...lines);
  if (hand.state.phase === "over") {
    scoreHand(table, hand);
    table.lastHand = summaryOf(table);
  } else if (lines.at(-1)?.type === "won-round") {
    if (table.settings.chores) hand.chore = "collect";
  } else if (revolutionIn(lines, hand.seats.length)?.greater) {
    table.chairs = reseatReversed(table.settings.seating, table.chairs, hand.seats.toReversed());
  }
}
