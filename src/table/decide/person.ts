import type { TableEvent } from "../fold/events.ts";
import { MAX_PEOPLE, nextHost, personById } from "../state/people.ts";
import type { Person, Table, World } from "../state/table.ts";
import { faultInName, isBlank, isLongerThan, MAX_CHAT_LENGTH, tidyText } from "../state/typed-text.ts";
import type { DeviceCommand, PersonCommand } from "../wire/commands.ts";
import { refusal } from "../wire/refusals.ts";
import type { Decision } from "./decision.ts";
import { answerClaim, claimSeat, issuePass, redeemPass } from "./seat-moves.ts";

/** `leaver` is who this browser was, if it has left the table. */
export function decideGuest(
  table: Table,
  key: string,
  leaver: Person | undefined,
  command: DeviceCommand,
  world: World,
): Decision {
  if (command.type === "claim") return claimSeat(table, key, command.person);
  if (command.type === "redeem") return redeemPass(table, key, command.pass, world);

  // A table that everyone has left has nobody to unlock it.
  const deserted = personById(table, table.host)?.status === "left";
  if (table.locked && !leaver && !deserted) return refusal("locked");
  const names = namesInUse(table);
  if (names.length >= MAX_PEOPLE) return refusal("table-full");
  const name = tidyText(command.name);
  const fault = faultInName(name, names);
  if (fault) return refusal(fault);

  const person = leaver?.id ?? table.lastPersonId + 1;
  const events: TableEvent[] = leaver
    ? [
        { type: "status-changed", person, status: "playing" },
        { type: "renamed", person, name },
        { type: "arrived", person },
      ]
    : [{ type: "joined", name, key, bot: null }];
  return deserted ? [...events, { type: "host-changed", person }] : events;
}

export function decidePerson(table: Table, me: Person, command: PersonCommand, world: World): Decision {
  const person = me.id;
  switch (command.type) {
    case "rename": {
      const name = tidyText(command.name);
      const fault = faultInName(name, namesInUse(table, me));
      return fault ? refusal(fault) : [{ type: "renamed", person, name }];
    }
    case "sit-out":
      return [{ type: "status-changed", person, status: "sitting-out" }];
    case "come-back":
      return [
        { type: "status-changed", person, status: "playing" },
        { type: "uncovered", person },
      ];
    case "leave": {
      const heir = table.host === person ? nextHost(table, person) : undefined;
      const leaving: TableEvent = { type: "status-changed", person, status: "left" };
      return heir ? [{ type: "host-changed", person: heir.id }, leaving] : [leaving];
    }
    case "chat": {
      const text = tidyText(command.text);
      if (isBlank(text)) return refusal("chat-empty");
      return isLongerThan(text, MAX_CHAT_LENGTH)
        ? refusal("chat-too-long")
        : [{ type: "said", person, line: { text } }];
    }
    case "react":
      return [{ type: "said", person, line: { reaction: command.reaction } }];
    case "offer-seat":
      return issuePass(person, command.pass, world);
    case "answer-claim":
      return answerClaim(table, me, command.claim, command.approve);
  }
}

export function namesInUse(table: Table, except?: Person): string[] {
  return table.people
    .filter((person) => person.status !== "left" && person !== except)
    .map(({ name }) => name);
}
