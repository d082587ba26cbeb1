import { MIN_PLAYERS } from "../../rules/options.ts";
import { isResting } from "./ending.ts";
import { lineup } from "./lineup.ts";
import { beat } from "./pace.ts";
import { actingHost, attends, isEmpty, isPlayedByBot, personById, REFRESH_MS } from "./people.ts";
import { awaited, isBetweenHands, stageOf } from "./prompt.ts";
import { hasCardsInPlay, isHeld } from "./seats.ts";
import type { Person, PersonId, Table } from "./table.ts";

/** Something that the table will do by itself, unless someone acts first. */
export type Deadline = { at: number } & (
  | { kind: "bots-move" | "time-up"; people: PersonId[] }
  | { kind: "cover"; person: PersonId }
  | { kind: "claim-opens"; claim: number }
  | { kind: "stand-in" | "new-rules" | "carry-on" | "shuffle" | "deal" }
);

/** Long enough for a refresh, or a dash through a tunnel. */
const HOST_GRACE_MS = 30_000;

/** The earliest deadline. It is derived from the log, so any process can act on it after a crash. */
export function nextDeadline(table: Table): Deadline | null {
  // Bots never play on at an empty table.
  if (table.deleted || isEmpty(table)) return null;
  const running = !table.paused && table.hand !== null;
  const ofPlay = running ? [...coverDeadlines(table), ...promptDeadlines(table)] : [];
  let earliest = standInDeadline(table);
  for (const deadline of [...claimDeadlines(table), ...ofPlay]) {
    if (earliest === null || deadline.at < earliest.at) earliest = deadline;
  }
  return earliest;
}

/** When a bot will cover for this person, if one is going to. Only time that they keep the table waiting counts. */
export function coverTime(table: Table, person: Person): number | null {
  const { coverSeconds } = table.settings;
  if (coverSeconds === null || person.awaySince === null || isPlayedByBot(person)) return null;
  if (table.paused || isHeld(table) || !hasCardsInPlay(table, person)) return null;
  if (!awaited(table).includes(person.id)) return null;
  return Math.max(person.awaySince, table.promptedAt, table.resumedAt) + coverSeconds * 1000;
}

/** When the turn timer runs out, if one is running. */
export function timeUp(table: Table): number | null {
  const { turnSeconds } = table.settings;
  if (turnSeconds === null || table.paused || isBetweenHands(table) || isHeld(table)) return null;
  return Math.max(table.promptedAt, table.resumedAt) + turnSeconds * 1000;
}

function claimDeadlines(table: Table): Deadline[] {
  return table.claims.flatMap(({ id, at, person, ownersOnly }) => {
    const { awaySince } = personById(table, person)!;
    if (!ownersOnly || awaySince === null) return [];
    const graceEnds = Math.max(awaySince, table.resumedAt) + REFRESH_MS;
    return [{ kind: "claim-opens", claim: id, at: Math.max(at, graceEnds) }];
  });
}

function standInDeadline(table: Table): Deadline | null {
  const { status, awaySince } = personById(table, actingHost(table))!;
  if (status === "left") return { kind: "stand-in", at: table.resumedAt };
  return awaySince === null
    ? null
    : { kind: "stand-in", at: Math.max(awaySince, table.resumedAt) + HOST_GRACE_MS };
}

function coverDeadlines(table: Table): Deadline[] {
  const deadlines: Deadline[] = [];
  for (const person of table.people) {
    const at = coverTime(table, person);
    if (at !== null) deadlines.push({ kind: "cover", person: person.id, at });
  }
  return deadlines;
}

/** None of these is a countdown. Each follows at once on the hand's end, or on the last answer. */
function breakDeadlines(table: Table, allAnswered: boolean): Deadline[] {
  const at = table.promptedAt;
  if (Object.keys(table.queuedRules).length > 0) return [{ kind: "new-rules", at }];
  const next = lineup(table);
  if (next.length < MIN_PLAYERS) return [];
  const wanted =
    allAnswered && next.some((id) => table.ready.includes(id) && attends(personById(table, id)!));
  if (isResting(table)) return wanted ? [{ kind: "carry-on", at }] : [];
  if (table.shuffle === null) return [{ kind: "shuffle", at }];
  return wanted ? [{ kind: "deal", at }] : [];
}

function promptDeadlines(table: Table): Deadline[] {
  const people = awaited(table);
  if (stageOf(table) === "over") return breakDeadlines(table, people.length === 0);
  const bots = people.filter((id) => isPlayedByBot(personById(table, id)!));
  if (bots.length > 0) return [{ kind: "bots-move", people: bots, at: table.promptedAt + beat(table) }];
  const at = timeUp(table);
  return at === null ? [] : [{ kind: "time-up", people, at }];
}
