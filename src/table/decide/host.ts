import { STANDARD_GAME } from "../../rules/house-rules.ts";
import { MAX_PLAYERS } from "../../rules/options.ts";
import type { Random } from "../../rules/random.ts";
import type { TableEvent } from "../fold/events.ts";
import { openGame, runningGame, stateOf } from "../state/games.ts";
import { lineup } from "../state/lineup.ts";
import { BOT_NAMES, isPlayedByBot, MAX_PEOPLE, namesInUse, personById } from "../state/people.ts";
import { isBetweenHands, promptOf } from "../state/prompt.ts";
import { mayRemove, ownsTable } from "../state/seats.ts";
import type { Settings } from "../state/settings.ts";
import type { Person, Table } from "../state/table.ts";
import { isSameName } from "../state/typed-text.ts";
import type { HostCommand } from "../wire/commands.ts";
import { refusal } from "../wire/refusals.ts";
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
      return playing.every((id) => isPlayedByBot(personById(table, id)!))
        ? [{ type: "hurried" }]
        : refusal("people-playing");
    }
    case "configure":
      return configure(table, command.settings);
    case "end-game":
      return runningGame(table) ? [{ type: "game-ended", early: true }] : refusal("not-now");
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
  if ((command.type === "set-bot") !== (target.bot !== null)) return refusal("no-such-person");
  if (command.type === "set-bot") return [{ type: "bot-changed", person, level: command.level }];
  return [{ type: command.type === "cover" ? "covered" : "host-changed", person }];
}

function configure(table: Table, wanted: Partial<Settings>): Decision {
  const changes = Object.entries(wanted).filter(
    ([name, value]) => value !== undefined && value !== table.settings[name as keyof Settings],
  );
  if (changes.length === 0) return [];
  const settings: Partial<Settings> = Object.fromEntries(changes);
  const events: TableEvent[] = [{ type: "configured", settings }, { type: "clocks-restarted" }];
  if (!changes.some(([name]) => name in STANDARD_GAME)) return events;
  if (!isBetweenHands(table)) return refusal("mid-hand");

  // A game that has been played out is closed first, so that a new length can't reopen it.
  const game = openGame(table);
  if (game && (stateOf(game) === "played-out" || "scoring" in settings))
    events.unshift({ type: "game-ended", early: stateOf(game) === "playing" });
  // Whoever is changing the rules may not have finished.
  return table.hand ? [...events, { type: "break-held", held: true }] : events;
}

function botName(table: Table, random: Random): string {
  const isFree = (name: string): boolean => !table.people.some((person) => isSameName(name, person.name));
  let free = BOT_NAMES.filter(isFree);
  for (let generation = 2; free.length === 0; generation++)
    free = BOT_NAMES.map((name) => `${name} ${generation}`).filter(isFree);
  return free[Math.floor(random() * free.length)]!;
}
