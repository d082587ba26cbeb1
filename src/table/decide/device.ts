import type { TableEvent } from "../fold/events.ts";
import {
  accessOf,
  barredBy,
  earlierRunNamed,
  isKnocking,
  isRemoved,
  leaverNamed,
  mayEnter,
  returnerOn,
} from "../state/door.ts";
import { humansAt, namesInUse, personById } from "../state/people.ts";
import { ownsTable, peopleOn } from "../state/seats.ts";
import type { Person, Table, World } from "../state/table.ts";
import { faultInName, isSameName, tidyText } from "../state/typed-text.ts";
import type { Command } from "../wire/commands.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";
import { decidePerson } from "./person.ts";
import { claimSeat, redeemSeatLink, withdrawRequests } from "./seat-moves.ts";

/** What any device may ask. Every other command needs a seat. */
export function decideDevice(table: Table, key: string, command: Command, world: World): Decision {
  const here = peopleOn(table, key);
  const seated = here.length > 0;
  const removed = isRemoved(table, key) && refusal("removed");
  switch (command.type) {
    case "join":
      if (seated) return refusal("already-seated");
      return removed || (command.bot ? seatProgram : seat)(table, key, command.name, world);
    case "add-person":
      return seated ? seat(table, key, command.name, world) : refusal("not-seated");
    case "claim":
      return removed || claimSeat(table, key, command.person, world);
    case "watch":
      if (!mayEnter(table, key)) return removed || refusal("locked");
      return seated || accessOf(table, key) ? [] : [{ type: "admitted", key, access: "watching" }];
    case "knock":
      if (seated) return refusal("already-seated");
      return (table.locked && removed) || knock(table, key, command.name, world);
    case "withdraw-claim":
      return withdrawRequests(table, key, command.person);
    case "redeem":
      return redeemSeatLink(table, key, command.pass, world);
  }
  const me = here.find(({ id }) => id === (command.as ?? id));
  return me ? decidePerson(table, me, command, world) : refusal("not-seated");
}

function seat(table: Table, key: string, typed: string, world: World): Decision {
  const name = tidyText(typed);
  const returner = returnerOn(table, key, name);
  const leaver = leaverNamed(table, name);
  const taken = namesInUse(table, returner ?? leaver);
  const fault = barredBy(table, key, returner !== undefined) ?? faultInName(name, taken);
  if (fault) return refusal(fault);
  if (returner) return comeBack(table, returner, name);
  return leaver ? claimSeat(table, key, leaver.id, world) : [{ type: "joined", name, key, bot: null }];
}

/** A program that is started again has its rank and score back. As for a person, a name shows no cards. */
function seatProgram(table: Table, key: string, typed: string): Decision {
  const name = tidyText(typed);
  if (table.claims.some((claim) => claim.key === key && claim.promised)) return [];
  const returner = returnerOn(table, key, name, "program");
  const earlier = returner ?? earlierRunNamed(table, name);
  const claims = table.claims.filter(({ person }) => person === earlier?.id);
  const isSpokenFor = !returner && claims.some(({ away }) => !away);
  const taken = namesInUse(table, isSpokenFor ? undefined : earlier);
  const fault = barredBy(table, key, returner !== undefined) ?? faultInName(name, taken);
  if (fault) return refusal(fault);
  if (returner) return comeBack(table, returner, name);
  if (!earlier) return [{ type: "joined", name, key, bot: "program" }];
  return [
    ...claims.map(({ id }) => ({ type: "claim-withdrawn", claim: id }) as const),
    { type: "status-changed", person: earlier.id, status: "left" },
    { type: "claimed", person: earlier.id, key, alongside: true },
    { type: "seat-promised", claim: table.seq + 1 },
  ];
}

/** If the host left with nobody to hand over to, the role goes to the first to return of those who played with them. */
function comeBack(table: Table, { id: person, trust }: Person, name: string): Decision {
  const events: TableEvent[] = [
    { type: "status-changed", person, status: "playing" },
    { type: "renamed", person, name },
    { type: "arrived", person },
  ];
  const host = personById(table, table.host)!;
  const inherits =
    host.status === "left" && host.id !== person && ownsTable(table, host) && trust === "witness";
  return inherits ? [...events, { type: "host-changed", person }] : events;
}

/** Someone who gives the name of a person at the table is asking for that seat. */
function knock(table: Table, key: string, typed: string | undefined, world: World): Decision {
  const name = typed === undefined ? null : tidyText(typed);
  const fault = name === null ? null : faultInName(name, []);
  if (fault) return refusal(fault);
  if (!isRemoved(table, key)) {
    if (!table.locked || accessOf(table, key) === "let-in") return [];
    const namesake = humansAt(table).find((person) => name && isSameName(person.name, name));
    if (namesake) return claimSeat(table, key, namesake.id, world);
  }
  return isKnocking(table, key) ? [] : [{ type: "knocked", key, name }];
}
