import { isRemoved } from "../state/door.ts";
import { faceFor, newcomer } from "../state/people.ts";
import type { Table } from "../state/table.ts";
import { withLine } from "../state/talk.ts";
import type { Folds, RoomEvent } from "./events.ts";
import { beginGame, changeGame, closeGame } from "./games.ts";
import { tell } from "./notices.ts";
import { settleDevice, subjectOf } from "./people.ts";
import { trustOnArrival } from "./trust.ts";

export const ROOM_FOLDS: Folds<RoomEvent> = {
  joined(table, { name, key, bot }) {
    const id = ++table.lastPersonId;
    settleDevice(table, key);
    const trust = trustOnArrival(table);
    table.people.push({ ...newcomer(id), name, key, bot, trust, face: faceFor(table.people, name) });
    table.host ??= id;
  },
  configured(table, event, at) {
    Object.assign(table.settings, event.settings);
    changeGame(table, event.settings);
    tell(table, at, event);
  },
  "game-began"(table, { rules }) {
    beginGame(table, rules);
  },
  "game-ended"(table, { type, early }, at) {
    closeGame(table);
    if (early) tell(table, at, { type });
  },
  decreed(table, { decree }) {
    table.decree = decree;
  },
  "decree-withdrawn"(table) {
    table.decree = null;
  },
  paused(table, { paused }, at) {
    table.paused = paused;
    table.resumedAt = at;
  },
  "stood-empty": standEmpty,
  "played-on"(table, event, at) {
    table.stoodEmpty = false;
    table.resumedAt = at;
    tell(table, at, event);
  },
  "clocks-restarted"(table, _, at) {
    table.resumedAt = at;
  },
  locked(table, event, at) {
    table.locked = event.locked;
    // An open table has nothing to be asked, and a locked one hears nothing from whoever was removed.
    table.knocks = table.knocks.filter(({ key }) => isRemoved(table, key) !== event.locked);
    tell(table, at, event);
  },
  said(table, event) {
    const { id: person, name } = subjectOf(table, event);
    table.chat = withLine(table.chat, { id: table.seq, person, name, ...event.line });
  },
  deleted(table) {
    table.deleted = true;
  },
};

/** Bots stop covering even for those who went first. */
export function standEmpty(table: Table): void {
  table.stoodEmpty = true;
  for (const person of table.people) person.covered = false;
}
