import type { RefusalCode } from "../../rules/legality.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/options.ts";
import { MAX_PEOPLE } from "../state/people.ts";
import { MAX_CHAT_LENGTH, MAX_DECREE_LENGTH, MAX_NAME_LENGTH } from "../state/typed-text.ts";

export const LIMITS = {
  nameLength: MAX_NAME_LENGTH,
  chatLength: MAX_CHAT_LENGTH,
  decreeLength: MAX_DECREE_LENGTH,
  people: MAX_PEOPLE,
  fewest: MIN_PLAYERS,
  most: MAX_PLAYERS,
};

// The page translates by code, and has its own English only where a person needs other advice than a program.
export const MESSAGES = {
  "stale-prompt": "The game has moved on since then.",
  "not-now": "That is not what the table is waiting for.",
  "not-asked": "The table isn’t waiting for you.",
  "no-revolution": "A revolution needs both Jesters.",
  paused: "The table is paused.",
  "not-seated": "Join the table first.",
  "already-seated": "You already have a seat at this table.",
  "not-host": "Only the host can do that.",
  "no-such-person": "That person is not at the table, or it does not apply to them.",
  "name-empty": "A name needs at least one visible character.",
  "name-too-long": "A name has at most {{nameLength}} characters.",
  "name-taken": "Someone at the table already has that name.",
  "chat-empty": "A message needs at least one visible character.",
  "chat-too-long": "A message has at most {{chatLength}} characters.",
  "decree-empty": "A decree needs at least one visible character.",
  "decree-too-long": "A decree has at most {{decreeLength}} characters.",
  "not-ruler": "Only the Greater Dalmuti can issue a decree, and only under that house rule.",
  locked: "The host has locked this table.",
  removed: "The host has removed this device from the table.",
  stranger: "Only someone who has played at this table can do that.",
  away: "That person is away just now.",
  "seat-in-use": "That seat is open on another device. Close it there, and try again in ten seconds.",
  "table-full": "A table holds at most {{people}} people.",
  "seats-full": "All {{most}} seats are taken.",
  "too-few-players": "A hand needs at least {{fewest}} players. Add a bot, or invite someone.",
  "people-playing": "People are still playing this hand.",
  "no-such-claim": "That request for a seat is not yours to answer, or has been answered.",
  "bad-pass": "That link has been used or has expired.",
  "no-such-table": "There is no table with that code.",
  // These come from the connection or the server, not from the table.
  "bad-message": "The message was not understood.",
  "too-fast": "Too many requests. Wait a moment and try again.",
  "foreign-page": "This page is not the game server’s own. Open the server’s address directly.",
  "table-crowded": "Too many browsers are watching this table.",
  "not-saved": "That could not be saved, so it didn’t happen. Try again in a moment.",
  "maybe-saved":
    "The store did not confirm that, so it may or may not have happened. Send it again with the same id.",
  "table-unreadable": "This table is damaged in the server's store. Trying again will not help.",
  "wrong-password": "This server needs its password to open a table.",
  "far-guest":
    "Only a device on the server's own network can open a table. From far away, join by invitation.",
  "not-owner": "Only the person who started the server can do that.",
  offline: "The server could not be reached.",
} as const;

export type TableRefusalCode = keyof typeof MESSAGES;

export interface Refusal {
  code: TableRefusalCode | RefusalCode;
  message: string;
}

export type Reply = { ok: true } | ({ ok: false } & Refusal);

export function refusal(code: TableRefusalCode): Refusal {
  const message = MESSAGES[code].replace(/{{(\w+)}}/, (_, limit: keyof typeof LIMITS) =>
    String(LIMITS[limit]),
  );
  return { code, message };
}
