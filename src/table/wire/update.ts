import { coverTime, timeUp } from "../state/deadlines.ts";
import { endingOf } from "../state/ending.ts";
import { endedGame, type Game, placeInGame, stateOf, winnersOf } from "../state/games.ts";
import { lineup } from "../state/lineup.ts";
import { nextDeal } from "../state/next-deal.ts";
import { beat } from "../state/pace.ts";
import { actingHost, isPlayedByBot, levelOf, personById } from "../state/people.ts";
import { awaited, promptOf, ruler, type Stage, stageOf } from "../state/prompt.ts";
import { absentees, isHeld } from "../state/seats.ts";
import type { Table, TableHand } from "../state/table.ts";
import { ownView } from "./own-view.ts";
import { applyUpdate, type GameView, type RoomView, type TableView, type Update } from "./view.ts";

// Everything public that reaches a device is listed field by field in this file.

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
  if (update.waitingFor.some((id) => personById(table, id)!.bot === "program"))
    update.botsMoveAt = table.promptedAt + beat(table);
  if (sent === null || sent.seq < table.roomSeq) update.room = roomView(table);
  if (sent === null) update.chat = table.chat;
  else if (sent.seq < (table.chat.at(-1)?.id ?? 0))
    update.said = table.chat.filter(({ id }) => id > sent.seq);
  if (hand && !sameHand)
    update.deal = { number: hand.number, rules: hand.state.rules, seats: hand.seats, draw: hand.draw };
  return update;
}

/** False if all since `sent` was routine, and this browser played no cards, so that its own view stands. */
export function ownViewMayDiffer(table: Table, key: string | null, sent: Cursor | null): boolean {
  if (sent === null || sent.seq < table.roomSeq) return true;
  if (table.hand === null) return false;
  const { log, seats } = table.hand;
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
  const { settings, locked, paused, chairs, decree } = table;
  const reign = ruler(table);
  const ended = endedGame(table);
  const next = nextDeal(table);
  return {
    people: table.people.map((person) => ({
      id: person.id,
      name: person.name,
      face: person.face,
      bot: person.bot,
      status: person.status,
      away: person.awaySince !== null,
      covered: levelOf(person) === null && isPlayedByBot(person),
      coverAt: coverTime(table, person),
      fromBottom: person.fromBottom,
    })),
    host: actingHost(table),
    awayHost: table.standIn === null ? null : table.host,
    settings,
    locked,
    paused,
    held: isHeld(table),
    missing: absentees(table).map(({ id }) => id),
    queuedRules: table.queuedRules,
    nextDeal: next && {
      rules: next.rules,
      cardCounts: next.deal.map((cards) => (next.faceDown ? 0 : cards.length)),
      faceDown: next.faceDown,
    },
    ending: endingOf(table),
    firstHand: table.evening.first,
    lastHand: table.lastHand,
    games: table.games.map(gameView),
    endedGame: ended ? gameView(ended) : null,
    placeInGame: placeInGame(table),
    ruler: reign?.person ?? null,
    // A decree falls with its Dalmuti, as in a greater revolution.
    decree: decree && decree.person === reign?.person && decree.hand === reign.hand ? decree : null,
    notices: table.notices,
    lineup: lineup(table),
    chairs,
  };
}

function gameView(game: Game): GameView {
  const standings = game.standings.toSorted((a, b) => b.points - a.points);
  return { ...game, standings, state: stateOf(game), winners: winnersOf(game) };
}
