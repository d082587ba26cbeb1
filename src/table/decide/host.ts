import { MAX_PLAYERS } from "../../rules/options.ts";
import type { Random } from "../../rules/random.ts";
import type { TableEvent } from "../fold/events.ts";
import { comingHand, isResting } from "../state/ending.ts";
import { runningGame } from "../state/games.ts";
import { lineup } from "../state/lineup.ts";
import { BOT_NAMES, isPlayedByBot, levelOf, MAX_PEOPLE, namesInUse, personById } from "../state/people.ts";
import { isBetweenHands, promptOf, stageOf } from "../state/prompt.ts";
import { mayRemove, ownsTable } from "../state/seats.ts";
import type { Person, Table } from "../state/table.ts";
import { isSameName } from "../state/typed-text.ts";
import type { HostCommand } from "../wire/commands.ts";
import { refusal } from "../wire/refusals.ts";
import { configure } from "./configure.ts";
import { dealTo } from "./dealing.ts";
import type { Decision } from "./decision.ts";

export function decideHost(table: Table, me: Person, command: HostCommand, random: Random): Decision {
  if ("person" in command) return decideAbout(table, me, command);
  switch (command.type) {
    case "start": {
      if (command.prompt !== promptOf(table)) return refusal("stale-prompt");
      if (table.paused) return refusal("paused");
      if (!isBetweenHands(table)) return refusal("not-now");
      const people = lineup(table).filter(
        (id) => !command.withoutAbsent || personById(table, id)!.awaySince === null,
      );
      return dealTo(table, people, [], random);
    }
    case "skip": {
      if (isBetweenHands(table)) return refusal("not-now");
      const { seats, state } = table.hand!;
      const playing = seats.filter((_, player) => state.cardCounts[player]! > 0);
      return playing
        .map((id) => personById(table, id)!)
        .every((one) => one.bot !== null || isPlayedByBot(one))
        ? [{ type: "hurried" }]
        : refusal("people-playing");
    }
    case "configure":
      return configure(table, command.settings);
    case "end-game":
      return endNow(table);
    case "last-hand": {
      if (table.hand === null || isResting(table)) return refusal("not-now");
      const hand = command.called ? comingHand(table) : null;
      return hand === table.evening.last ? [] : [{ type: "last-hand", hand }];
    }
    case "add-bot":
      if (lineup(table).length >= MAX_PLAYERS) return refusal("seats-full");
      if (namesInUse(table).length >= MAX_PEOPLE) return refusal("table-full");
      return [{ type: "joined", name: botName(table, random), key: null, bot: command.level }];
    case "pause":
      return [{ type: "paused", paused: command.paused }];
    case "lock":
      return [{ type: "locked", locked: command.locked }];
    case "delete":
      return ownsTable(table, me) ? [{ type: "deleted" }] : refusal("not-host");
  }
}

function decideAbout(table: Table, me: Person, command: Extract<HostCommand, { person: unknown }>): Decision {
  const target = personById(table, command.person);
  if (!target || target.status === "left") return refusal("no-such-person");
  const person = target.id;
  if (command.type === "remove") {
    if (target === me) return refusal("no-such-person");
    return person !== table.host && mayRemove(table, me)
      ? [{ type: "removed", person }]
      : refusal("not-host");
  }
  if (command.type === "make-host" && !ownsTable(table, me)) return refusal("not-host");
  // Someone who is away might never come back, and the table would be nobody's.
  if (command.type === "make-host" && target.awaySince !== null) return refusal("away");
  const applies =
    command.type === "make-host"
      ? target.bot === null
      : (command.type === "set-bot") === (levelOf(target) !== null);
  if (!applies) return refusal("no-such-person");
  if (command.type === "set-bot") return [{ type: "bot-changed", person, level: command.level }];
  return [{ type: command.type === "cover" ? "covered" : "host-changed", person }];
}

/** In a break, the hand just played was the last. During a hand there is only a scored game to end. */
function endNow(table: Table): Decision {
  const events: TableEvent[] = runningGame(table) ? [{ type: "game-ended", early: true }] : [];
  if (stageOf(table) === "over" && !isResting(table))
    events.push({ type: "last-hand", hand: table.hand!.number });
  return events.length > 0 ? events : refusal("not-now");
}

function botName(table: Table, random: Random): string {
  const isFree = (name: string): boolean => !table.people.some((person) => isSameName(name, person.name));
  let free = BOT_NAMES.filter(isFree);
  for (let generation = 2; free.length === 0; generation++)
    free = BOT_NAMES.map((name) => `${name} ${generation}`).filter(isFree);
  return free[Math.floor(random() * free.length)]!;
}
