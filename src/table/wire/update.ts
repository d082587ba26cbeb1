import { cardsOf } from "../../rules/cards.ts";
import { taxSeenBy } from "../../rules/view.ts";
import { coverTime, timeUp } from "../state/deadlines.ts";
import { actingHost, isPlayedByBot, lineup, mayAnswer, personById, personByKey } from "../state/people.ts";
import { awaited, canCallRevolution, promptOf, type Stage, stageOf } from "../state/prompt.ts";
import type { Table, TableHand } from "../state/table.ts";
import { applyUpdate, type OwnView, type RoomView, type TableView, type Update } from "./view.ts";

// Everything that reaches a browser is listed field by field in this file.

/** How much of a table a connection has been sent. */
export interface Cursor {
  seq: number;
  hand: number;
  logLines: number;
}

export function cursorOf({ seq, hand }: Table): Cursor {
  return { seq, hand: hand?.number ?? 0, logLines: hand?.log.length ?? 0 };
}

/** The whole view of the browser with this key. It shares nothing with the table. */
export function viewFor(table: Table, key: string | null, now: number): TableView {
  return structuredClone(applyUpdate(null, { ...publicUpdate(table, null, now), you: ownView(table, key) }));
}

/** What everyone at `sent` may be told. It shares data with the table, so send it before the next input. */
export function publicUpdate(table: Table, sent: Cursor | null, now: number): Update {
  const { hand } = table;
  const stage = stageOf(table);
  const sameHand = sent !== null && sent.hand === hand?.number;
  const update: Update = {
    seq: table.seq,
    now,
    stage,
    prompt: promptOf(table),
    waitingFor: awaited(table),
    timeUpAt: timeUp(table),
    play: hand && playView(hand, stage, sameHand ? sent.logLines : 0),
  };
  if (sent === null || sent.seq < table.roomSeq) update.room = roomView(table);
  if (sent === null || sent.seq < table.chatSeq) update.chat = table.chat;
  if (hand && !sameHand)
    update.deal = { number: hand.number, rules: hand.state.rules, seats: hand.seats, draw: hand.draw };
  return update;
}

export function ownView(table: Table, key: string | null): OwnView {
  const { hand, claims } = table;
  const known = personByKey(table, key);
  const me = known?.status === "left" ? undefined : known;
  const you: OwnView = {
    id: me?.id ?? null,
    player: null,
    cards: [],
    tax: null,
    canCallRevolution: false,
    claiming: claims.find((claim) => claim.key === key)?.person ?? null,
    claims: claims
      .filter((claim) => me && mayAnswer(table, me, claim))
      .map(({ id, person }) => ({ id, person })),
  };
  const player = me && hand ? hand.seats.indexOf(me.id) : -1;
  if (hand === null || player < 0) return you;

  you.player = player;
  const stage = stageOf(table);
  if (stage === "ready") {
    // As dealt: where Peons pay first, the rules have already moved cards unless someone holds both Jesters.
    you.cards = [...hand.record.deal[player]!];
    you.canCallRevolution = canCallRevolution(hand, player);
  } else if (stage !== "deal") {
    you.cards = cardsOf(hand.state.counts[player]!);
    you.tax = taxSeenBy(hand.state, player);
  }
  return you;
}

/** False if all since `sent` was routine, and this browser played no cards, so that its own view stands. */
export function ownViewMayDiffer(table: Table, key: string | null, sent: Cursor | null): boolean {
  if (sent === null || sent.seq < table.roomSeq) return true;
  const { log, seats } = table.hand!;
  return log
    .slice(sent.logLines)
    .some((line) => line.type === "play" && personById(table, seats[line.player]!)!.key === key);
}

function playView({ state, record, log, points }: TableHand, stage: Stage, logFrom: number): Update["play"] {
  const asDealt = stage === "deal" || stage === "ready";
  return {
    order: state.order,
    cardCounts: asDealt
      ? record.deal.map((cards) => (stage === "deal" ? 0 : cards.length))
      : state.cardCounts,
    finished: state.finished,
    toBeat: state.toBeat && { player: state.toBeat.player, cards: [...state.toBeat.cards] },
    logFrom,
    log: log.slice(logFrom),
    points,
  };
}

function roomView(table: Table): RoomView {
  const { settings, locked, paused, chairs } = table;
  return {
    people: table.people.map((person) => ({
      id: person.id,
      name: person.name,
      bot: person.bot,
      status: person.status,
      away: person.awaySince !== null,
      covered: person.bot === null && isPlayedByBot(person),
      coverAt: coverTime(table, person),
    })),
    host: actingHost(table),
    hostStandsIn: table.standIn !== null,
    settings,
    locked,
    paused,
    lineup: lineup(table),
    chairs,
    score: settings.scoring === "none" ? null : scoreView(table),
  };
}

function scoreView({ score, settings, people }: Table): RoomView["score"] {
  const best = Math.max(...Object.values(score.points));
  const leaders = people.map(({ id }) => id).filter((id) => score.points[id] === best);
  return { ...score, winners: score.handsPlayed >= settings.hands ? leaders : null };
}
