import { mayEnter } from "../../table/state/door.ts";
import { awaited, isBetweenHands } from "../../table/state/prompt.ts";
import { peopleOn } from "../../table/state/seats.ts";
import type { Table } from "../../table/state/table.ts";
import { parseCode } from "../../table/wire/code.ts";
import type { Glance, GlanceRequest, Glances } from "../../table/wire/hosting.ts";
import { digest } from "../live/world.ts";
import { unlessDamaged } from "../store/faults.ts";
import type { Context } from "./context.ts";

/** Reads the tables that a device remembers, without coming to them. A missing one counts as a wrong code. */
export async function glances(
  { log, errands, guesses }: Context,
  address: string,
  { tables }: GlanceRequest,
): Promise<Glances> {
  const found: Glances = {};
  for (const { code, token } of tables) {
    if (parseCode(code) !== code) continue;
    const table = await errands.run(address, () => unlessDamaged(log.load(code), () => undefined));
    if (table === undefined) continue;
    const glance = table && !table.deleted ? glanceAt(table, digest(token)) : null;
    if (!glance?.seated && (await guesses.isSpent(address))) continue;
    if (glance === null) await guesses.use(address);
    found[code] = glance;
  }
  return found;
}

function glanceAt(table: Table, key: string): Glance {
  const here = peopleOn(table, key);
  const waitingFor = table.paused || isBetweenHands(table) ? [] : awaited(table);
  return {
    hand: (mayEnter(table, key) && table.hand?.number) || 0,
    seated: here.length > 0,
    yourTurn: here.some(({ id }) => waitingFor.includes(id)),
  };
}
