import { STANDARD_GAME } from "../../rules/house-rules.ts";
import { MAX_PLAYERS } from "../../rules/options.ts";
import type { Random } from "../../rules/random.ts";
import { isKnown, isPlayedByBot, lineup, MAX_PEOPLE, personById } from "../state/people.ts";
import { isBetweenHands, promptOf } from "../state/prompt.ts";
import type { Settings } from "../state/settings.ts";
import type { Person, Table } from "../state/table.ts";
import { isSameName } from "../state/typed-text.ts";
import type { HostCommand } from "../wire/commands.ts";
import { refusal } from "../wire/refusals.ts";
import { dealNextHand } from "./dealing.ts";
import type { Decision } from "./decision.ts";
import { namesInUse } from "./person.ts";

// Short, and each with its own initial.
const BOT_NAMES =
  "Alda Bruno Cleo Dunstan Edith Fulk Greta Hugo Isolde Jory Kuno Lora Milo Nesta Odo Petra".split(" ");

/** A stand-in who has not been dealt in can run the table, but not delete it or take it from its host. */
export function decideHost(table: Table, me: Person, command: HostCommand, random: Random): Decision {
  if ("person" in command) return decideAbout(table, me, command);
  switch (command.type) {
    case "start":
      if (command.prompt !== promptOf(table)) return refusal("stale-prompt");
      if (table.paused) return refusal("paused");
      return isBetweenHands(table) ? dealNextHand(table, random) : refusal("not-now");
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
    case "add-bot":
      if (lineup(table).length >= MAX_PLAYERS) return refusal("seats-full");
      if (namesInUse(table).length >= MAX_PEOPLE) return refusal("table-full");
      return [{ type: "joined", name: botName(table, random), key: null, bot: command.level }];
    case "pause":
      return [{ type: "paused", paused: command.paused }];
    case "lock":
      return [{ type: "locked", locked: command.locked }];
    case "delete":
      return isKnown(table, me) ? [{ type: "deleted" }] : refusal("not-host");
  }
}

function decideAbout(table: Table, me: Person, command: Extract<HostCommand, { person: unknown }>): Decision {
  const target = personById(table, command.person);
  if (!target || target.status === "left") return refusal("no-such-person");
  const person = target.id;
  const takesTheRole = command.type === "make-host" || (command.type === "remove" && person === table.host);
  if (takesTheRole && !isKnown(table, me)) return refusal("not-host");
  if (command.type === "remove") {
    if (target === me) return refusal("no-such-person");
    const removed = { type: "removed", person } as const;
    return takesTheRole ? [{ type: "host-changed", person: me.id }, removed] : [removed];
  }
  if ((command.type === "set-bot") !== (target.bot !== null)) return refusal("no-such-person");
  if (command.type === "set-bot") return [{ type: "bot-changed", person, level: command.level }];
  return [{ type: command.type === "cover" ? "covered" : "host-changed", person }];
}

function configure(table: Table, wanted: Partial<Settings>): Decision {
  const changes = Object.entries(wanted).filter(
    ([name, value]) => value !== undefined && value !== table.settings[name as keyof Settings],
  );
  if (!isBetweenHands(table) && changes.some(([name]) => name in STANDARD_GAME)) return refusal("mid-hand");
  if (changes.length === 0) return [];
  return [{ type: "configured", settings: Object.fromEntries(changes) }, { type: "clocks-restarted" }];
}

function botName(table: Table, random: Random): string {
  const isFree = (name: string): boolean => !table.people.some((person) => isSameName(name, person.name));
  let free = BOT_NAMES.filter(isFree);
  for (let generation = 2; free.length === 0; generation++)
    free = BOT_NAMES.map((name) => `${name} ${generation}`).filter(isFree);
  return free[Math.floor(random() * free.length)]!;
}
