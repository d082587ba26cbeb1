import type { TableEvent } from "../fold/events.ts";
import { namesInUse } from "../state/people.ts";
import { barredBy, isDeserted, peopleOn, returnerOn } from "../state/seats.ts";
import type { Table, World } from "../state/table.ts";
import { faultInName, tidyText } from "../state/typed-text.ts";
import type { DeviceCommand } from "../wire/commands.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";
import { claimSeat, redeemSeatLink, withdrawClaim } from "./seat-moves.ts";

export function decideDevice(table: Table, key: string, command: DeviceCommand, world: World): Decision {
  const seated = peopleOn(table, key).length > 0;
  switch (command.type) {
    case "join":
      return seated ? refusal("already-seated") : seat(table, key, command.name);
    case "add-person":
      return seated ? seat(table, key, command.name) : refusal("not-seated");
    case "claim":
      return claimSeat(table, key, command.person);
    case "withdraw-claim":
      return withdrawClaim(table, key);
    case "redeem":
      return redeemSeatLink(table, key, command.pass, world);
  }
}

function seat(table: Table, key: string, typed: string): Decision {
  const name = tidyText(typed);
  const returner = returnerOn(table, key, name);
  const fault = barredBy(table, key, returner !== undefined) ?? faultInName(name, namesInUse(table));
  if (fault) return refusal(fault);

  const person = returner?.id ?? table.lastPersonId + 1;
  const events: TableEvent[] = returner
    ? [
        { type: "status-changed", person, status: "playing" },
        { type: "renamed", person, name },
        { type: "arrived", person },
      ]
    : [{ type: "joined", name, key, bot: null }];
  return isDeserted(table) ? [...events, { type: "host-changed", person }] : events;
}
