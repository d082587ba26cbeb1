import { easy } from "../../src/bots/easy.ts";
import { JESTER } from "../../src/rules/cards.ts";
import { dealCards } from "../../src/rules/deal.ts";
import { drawLots } from "../../src/rules/lots.ts";
import type { Card } from "../../src/rules/numbers.ts";
import { rulesOf } from "../../src/rules/options.ts";
import type { Bot } from "../../src/rules/playout.ts";
import type { Random } from "../../src/rules/random.ts";
import { seededRandom } from "../../src/rules/random.ts";
import { botChoices } from "../../src/table/decide/bots.ts";
import type { Outcome } from "../../src/table/decide/execute.ts";
import { execute } from "../../src/table/decide/execute.ts";
import type { Entry } from "../../src/table/fold/events.ts";
import { applyEntry } from "../../src/table/fold/fold.ts";
import { nextDeadline } from "../../src/table/state/deadlines.ts";
import type { Notice } from "../../src/table/state/notices.ts";
import type { Stage } from "../../src/table/state/prompt.ts";
import { promptOf } from "../../src/table/state/prompt.ts";
import type { Settings } from "../../src/table/state/settings.ts";
import type { FinishedHand } from "../../src/table/state/summary.ts";
import type { PersonId } from "../../src/table/state/table.ts";
import { newTable } from "../../src/table/state/table.ts";
import type { Command, Input } from "../../src/table/wire/commands.ts";
import { answerWith, playerView } from "../../src/table/wire/player-view.ts";
import { viewFor } from "../../src/table/wire/update.ts";
import type { PersonView, TableView } from "../../src/table/wire/view.ts";
import { viewsOnDevice } from "../../src/table/wire/view.ts";

/** A command whose prompt, if left out, is the present one. */
type Order<C = Command> = C extends { prompt: string } ? Omit<C, "prompt"> & { prompt?: string } : C;

interface Setup {
  bots?: number;
  settings?: Partial<Settings>;
  seed?: number;
}

/** A table with a clock that the test turns. Each browser goes by a name, which is also its key. */
export class Evening {
  table = newTable();
  now = 1_000_000;
  log: string[] = [];
  finished: FinishedHand[] = [];
  connected = new Set<string>();
  commands = 0;
  bot: Bot = easy;
  random: Random;
  onEntry = () => {};
  /** Is given each input, and returns what to call with its outcome. */
  audit: ((input: Input) => (outcome: Outcome) => void) | null = null;

  constructor(names: string[] = [], { bots = 0, settings = {}, seed = 1 }: Setup = {}) {
    this.random = seededRandom(seed);
    for (const name of names) this.join(name);
    if (names.length > 0) this.does(names[0]!, { type: "configure", settings });
    for (let i = 0; i < bots; i++) this.does(names[0]!, { type: "add-bot", level: "easy" });
  }

  input(input: Input): Outcome {
    const digest = (secret: string) => [...secret].reverse().join("");
    const judge = this.audit?.(input);
    const outcome = execute(this.table, input, { now: this.now, random: this.random, digest });
    judge?.(outcome);
    if (!outcome.ok) return outcome;
    if (outcome.finished) this.finished.push(structuredClone(outcome.finished));
    if (outcome.entry) this.#keep(outcome.entry);
    return outcome;
  }

  #keep(entry: Entry): void {
    this.log.push(JSON.stringify(entry));
    this.onEntry();
  }

  /** Gives "ok" or the refusal's code. */
  tries(key: string, command: Order, id = `command-${this.commands++}`): string {
    const outcome = this.input({
      type: "command",
      key,
      id,
      command: { prompt: promptOf(this.table), ...command } as Command,
    });
    return outcome.ok ? "ok" : outcome.code;
  }

  does(key: string, command: Order): void {
    const result = this.tries(key, command);
    if (result !== "ok") throw new Error(`${key} was refused ${command.type}: ${result}`);
  }

  join(name: string): void {
    this.connects(name);
    this.does(name, { type: "join", name });
  }

  connects(...keys: string[]): void {
    for (const key of keys) this.connected.add(key);
    this.input({ type: "presence", keys: [...this.connected] });
  }

  drops(...keys: string[]): void {
    for (const key of keys) this.connected.delete(key);
    this.connects();
  }

  sees(key: string | null = null): TableView {
    return viewFor(this.table, key, this.now);
  }

  /** The notices that this device has. */
  told(key: string | null = null): Notice[] {
    return this.sees(key).room.notices;
  }

  idOf(name: string): PersonId {
    return this.person(name).id;
  }

  person(name: string): PersonView {
    return this.sees().room.people.find((person) => person.name === name)!;
  }

  /** Names, with "bot" for any bot. */
  named(ids: PersonId[]): string[] {
    return ids
      .map((id) => this.table.people.find((person) => person.id === id)!)
      .map(({ bot, name }) => (bot ? "bot" : name));
  }

  get waitingFor(): string[] {
    return this.named(this.sees().waitingFor);
  }

  get host(): string {
    return this.named([this.sees().room.host!])[0]!;
  }

  /** Deals these cards, with everyone ranked in the order that they joined. */
  deal(deal = dealWithJesters(this.table.people.length, null)): this {
    const lots = drawLots(deal, rulesOf(this.table.settings), this.random) ?? undefined;
    const entry: Entry = {
      at: this.now,
      events: [{ type: "dealt", seats: this.table.people.map(({ id }) => id), deal, lots, draw: null }],
    };
    applyEntry(this.table, entry);
    this.#keep(entry);
    return this;
  }

  /** Turns the clock to the next deadline and acts on it. False if there is none by `limit`. */
  tick(limit = Number.POSITIVE_INFINITY): boolean {
    const deadline = nextDeadline(this.table);
    if (deadline === null || deadline.at > limit) return false;
    this.now = Math.max(this.now, deadline.at);
    const choices = botChoices(this.table);
    let next = choices.next();
    while (!next.done) next = choices.next(this.bot(next.value.view, this.random));
    const moves = next.value;
    const outcome = this.input({ type: "tick", moves });
    if (!outcome.ok || !outcome.entry) throw new Error(`The deadline "${deadline.kind}" did nothing.`);
    return true;
  }

  wait(seconds: number): void {
    const end = this.now + seconds * 1000;
    while (this.tick(end));
    this.now = end;
  }

  /** Answers the prompt from this device's own view, for the first person on it who is asked. */
  answers(key: string): void {
    const views = viewsOnDevice(this.sees(key));
    const view = views.find(({ you, waitingFor }) => waitingFor.includes(you.id!)) ?? views[0]!;
    const ready = view.stage === "ready" || view.stage === "over";
    const moving = view.stage === "tax" || view.stage === "play";
    const answer: Order = moving
      ? answerWith(easy(playerView(view)!), view.prompt)
      : { type: ready ? "ready" : "chore" };
    this.does(key, { ...answer, as: view.you.id! });
  }

  /** The same, until another hand has begun. */
  nextHand(): this {
    const number = this.table.hand?.number;
    return this.playUntil(({ hand }) => hand?.number !== number);
  }

  /** Those who are here answer, and otherwise time passes, until the stage or condition is reached. */
  playUntil(goal: Stage | ((view: TableView) => boolean)): this {
    const reached = typeof goal === "string" ? (view: TableView) => view.stage === goal : goal;
    for (let view = this.sees(); !reached(view); view = this.sees()) {
      const next = this.table.people.find(
        ({ id, key, status }) =>
          view.waitingFor.includes(id) && this.connected.has(key!) && status === "playing",
      );
      if (next) this.answers(next.key!);
      else if (!this.tick()) throw new Error(`Nobody can act in stage ${view.stage}.`);
    }
    // The next cards come with the result.
    while (["new-rules", "shuffle"].includes(nextDeadline(this.table)?.kind ?? "")) this.tick();
    return this;
  }
}

/** A deal in which `holder` has both Jesters or, if that is null, nobody has. */
export function dealWithJesters(players: number, holder: number | null, random = seededRandom(7)): Card[][] {
  for (;;) {
    const deal = dealCards(players, random);
    if (deal.findIndex((cards) => cards.at(-2) === JESTER) === (holder ?? -1)) return deal;
  }
}
