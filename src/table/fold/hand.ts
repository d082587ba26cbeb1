import { RECORD_FORMAT } from "../../records/record.ts";
import { callOf, type Move, tidyMove } from "../../rules/moves.ts";
import { applyMove, mayRevolt, startHand } from "../../rules/play.ts";
import { pointsFor } from "../../rules/scoring.ts";
import { reseat, reseatReversed } from "../../rules/seating.ts";
import { personById } from "../state/people.ts";
import { rulesOfHand } from "../state/settings.ts";
import type { Table, TableHand } from "../state/table.ts";
import type { HandEvent } from "./events.ts";
import { forgetLeavers } from "./room.ts";

export function foldHand(table: Table, event: HandEvent): void {
  if (event.type === "dealt") {
    beginHand(table, event);
    return;
  }
  const hand = table.hand!;
  switch (event.type) {
    case "chore-done":
      hand.chore = null;
      break;
    case "hurried":
      hand.hurried = true;
      break;
    case "moved":
      makeMove(table, hand, tidyMove(event.move));
      break;
    case "readied":
      hand.unready = hand.unready.filter((player) => player !== event.player);
      hand.revolutionCalled ||= event.revolution;
      if (hand.unready.length === 0 && hand.state.phase === "revolution") {
        makeMove(table, hand, callOf(hand.state.turn, hand.revolutionCalled ? "revolution" : "decline"));
      }
  }
}

function beginHand(table: Table, { seats, deal, draw }: Extract<HandEvent, { type: "dealt" }>): void {
  const { scoring, seating, chores, hands } = table.settings;
  const number = (table.hand?.number ?? 0) + 1;
  const rules = rulesOfHand(table.settings, number);
  const players = seats.map((id) => personById(table, id)!.name);
  table.hand = {
    number,
    seats,
    draw,
    record: { format: RECORD_FORMAT, rules, house: { scoring, seating, chores }, players, deal, moves: [] },
    state: startHand(deal, rules),
    log: [],
    chore: chores ? "deal" : null,
    unready: [...seats.keys()].filter((player) => mayRevolt(player, seats.length, rules)),
    revolutionCalled: false,
    hurried: false,
    points: null,
  };
  const stayed = table.chairs.seated.filter((id) => seats.includes(id));
  table.chairs = reseat(seating, { ...table.chairs, seated: stayed }, seats);
  table.ready = [];
  if (table.score.handsPlayed >= hands) table.score = { handsPlayed: 0, points: {} };
  for (const person of table.people) {
    person.missedDeal = person.awaySince !== null;
    // A bot that made room has left.
    if (person.bot !== null && !seats.includes(person.id)) person.status = "left";
  }
  forgetLeavers(table);
  table.roomSeq = table.seq;
}

function makeMove(table: Table, hand: TableHand, move: Move): void {
  const { state, log } = hand;
  const { toBeat } = state;
  const placed = state.finished.length;
  hand.record.moves.push(move);
  applyMove(state, move);

  if (move.type === "decline") return;
  if (move.type === "tax") {
    if (state.phase === "play") log.push({ type: "taxes-paid" });
    return;
  }
  log.push(move);
  for (let place = placed; place < state.finished.length; place++) {
    log.push({ type: "went-out", player: state.finished[place]!, place });
  }
  if (state.phase === "over") {
    scoreHand(table, hand);
    table.roomSeq = table.seq;
  } else if (toBeat !== null && state.toBeat === null) {
    log.push({ type: "won-round", player: toBeat.player });
    if (table.settings.chores) hand.chore = "collect";
  } else if (move.type === "revolution" && move.player === hand.seats.length - 1) {
    table.chairs = reseatReversed(table.settings.seating, table.chairs, hand.seats.toReversed());
    table.roomSeq = table.seq;
  }
}

function scoreHand({ settings, score }: Table, hand: TableHand): void {
  if (settings.scoring === "none") return;
  const { order, finished } = hand.state;
  const byRank = pointsFor(settings.scoring, order, finished);
  hand.points = hand.seats.map((_, player) => byRank[order.indexOf(player)]!);
  for (const [player, id] of hand.seats.entries())
    score.points[id] = (score.points[id] ?? 0) + hand.points[player]!;
  score.handsPlayed++;
}
