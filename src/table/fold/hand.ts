import { RECORD_FORMAT } from "../../records/record.ts";
import { rulesOfHand } from "../../rules/house-rules.ts";
import { applyInPublic } from "../../rules/log.ts";
import { callOf, type Move, tidyMove } from "../../rules/moves.ts";
import { startHand } from "../../rules/play.ts";
import { mayRevolt, revolutionIn } from "../../rules/revolution.ts";
import { pointsByPlayer } from "../../rules/scoring.ts";
import { reseat, reseatReversed } from "../../rules/seating.ts";
import { personById } from "../state/people.ts";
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
      break;
    default:
      event satisfies never;
  }
}

function beginHand(table: Table, { seats, deal, draw }: Extract<HandEvent, { type: "dealt" }>): void {
  const { scoring, seating, chores, hands } = table.settings;
  const number = (table.hand?.number ?? 0) + 1;
  const rules = rulesOfHand(table.settings, number === 1);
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
}

function makeMove(table: Table, hand: TableHand, move: Move): void {
  hand.record.moves.push(move);
  const lines = applyInPublic(hand.state, move);
  hand.log.push(...lines);
  if (hand.state.phase === "over") {
    scoreHand(table, hand);
  } else if (lines.at(-1)?.type === "won-round") {
    if (table.settings.chores) hand.chore = "collect";
  } else if (revolutionIn(lines, hand.seats.length)?.greater) {
    table.chairs = reseatReversed(table.settings.seating, table.chairs, hand.seats.toReversed());
  }
}

function scoreHand({ settings, score }: Table, hand: TableHand): void {
  if (settings.scoring === "none") return;
  const { order, finished } = hand.state;
  hand.points = pointsByPlayer(settings.scoring, order, finished);
  for (const [player, id] of hand.seats.entries())
    score.points[id] = (score.points[id] ?? 0) + hand.points[player]!;
  score.handsPlayed++;
}
