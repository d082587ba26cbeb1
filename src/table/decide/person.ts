import type { TableEvent } from "../fold/events.ts";
import { isResting } from "../state/ending.ts";
import { actingHost, isPlayedByBot, namesInUse, personById } from "../state/people.ts";
import { awaited, ruler, stageOf } from "../state/prompt.ts";
import { absentees, isHeld, nextHost, ownsTable, peopleOn } from "../state/seats.ts";
import { patienceFor } from "../state/sleepers.ts";
import type { Person, Table, World } from "../state/table.ts";
import type { DecreeWords } from "../state/talk.ts";
import { faultInName, faultInText, tidyText } from "../state/typed-text.ts";
import type { SeatedCommand } from "../wire/commands.ts";
import { refusal } from "../wire/refusals.ts";
import { decideAnswer } from "./answer.ts";
import type { Decision } from "./decision.ts";
import { decideHost } from "./host.ts";
import { answerClaim, answerKnock, issueSeatLink } from "./seat-moves.ts";

/** What anyone with a seat may ask. Every other command needs the host's controls. */
export function decidePerson(table: Table, me: Person, command: SeatedCommand, world: World): Decision {
  const person = me.id;
  switch (command.type) {
    case "ready":
    case "play":
    case "tax":
    case "exchange":
    case "pass":
    case "chore":
      return decideAnswer(table, me, command);
    case "rename": {
      const name = tidyText(command.name);
      const fault = faultInName(name, namesInUse(table, me));
      return fault ? refusal(fault) : [{ type: "renamed", person, name }];
    }
    case "face":
      return [{ type: "face-changed", person, face: command.face }];
    case "sit-out":
      return [{ type: "status-changed", person, status: "sitting-out" }];
    case "come-back":
      return [
        { type: "status-changed", person, status: "playing" },
        { type: "uncovered", person },
      ];
    case "leave": {
      const heir = ownsTable(table, me) ? nextHost(table, person) : undefined;
      const leaving: TableEvent = { type: "status-changed", person, status: "left" };
      return heir ? [{ type: "host-changed", person: heir.id }, leaving] : [leaving];
    }
    case "chat": {
      const text = tidyText(command.text);
      const fault = faultInText("chat", text);
      return fault ? refusal(fault) : [{ type: "said", person, line: { text } }];
    }
    case "react":
      return [{ type: "said", person, line: { reaction: command.reaction } }];
    case "decree":
      return decree(table, me, command.words);
    case "withdraw-decree": {
      const here = peopleOn(table, me.key).map(({ id }) => id);
      if (table.decree === null) return [];
      const entitled = here.includes(table.decree.person) || here.includes(actingHost(table)!);
      return entitled ? [{ type: "decree-withdrawn" }] : refusal("not-ruler");
    }
    case "carry-on":
      if (me.trust === "stranger") return refusal("stranger");
      return isResting(table) ? [{ type: "carried-on" }] : [];
    case "play-on":
      return me.trust === "stranger" ? refusal("stranger") : playOn(table, me, world.now);
    case "offer-seat":
      return issueSeatLink(person, command.pass, world);
    case "answer-claim":
      return answerClaim(table, me.key!, command.claim, command.approve);
    case "answer-knock":
      return answerKnock(table, me.key!, command.knock, command.approve);
  }
  // The host's controls go with the device, whoever is holding it.
  const host = peopleOn(table, me.key).find(({ id }) => id === actingHost(table));
  return host ? decideHost(table, host, command, world.random) : refusal("not-host");
}

function decree(table: Table, me: Person, words: DecreeWords): Decision {
  const reign = ruler(table);
  if (reign?.person !== me.id) return refusal("not-ruler");
  if ("listed" in words) return [{ type: "decreed", decree: { ...reign, listed: words.listed } }];
  const text = tidyText(words.text);
  const fault = faultInText("decree", text);
  return fault ? refusal(fault) : [{ type: "decreed", decree: { ...reign, text } }];
}

/** Those who are connected, and have kept the table waiting for so long that `me` may go on without them. */
function sleepers(table: Table, me: Person, now: number): Person[] {
  if (table.paused || isResting(table)) return [];
  const slow = awaited(table)
    .map((id) => personById(table, id)!)
    .filter((person) => person.awaySince === null && !isPlayedByBot(person));
  const patience = patienceFor({
    stage: stageOf(table),
    slow: slow.map(({ id }) => id),
    here: peopleOn(table, me.key).map(({ id }) => id),
    host: actingHost(table),
  });
  const since = table.shuffle?.stirredAt ?? Math.max(table.promptedAt, table.resumedAt);
  return patience !== null && now >= since + patience ? slow : [];
}

/** One tap resumes a table that has stood empty, and has bots cover for whoever is still away, or asleep. */
function playOn(table: Table, me: Person, now: number): TableEvent[] {
  if (!isHeld(table)) return sleepers(table, me, now).map(({ id }) => ({ type: "covered", person: id }));
  const covered = absentees(table).map(({ id }) => ({ type: "covered", person: id }) as const);
  return [...covered, { type: "played-on" }];
}
