import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "../../src/table/wire/commands.ts";
import { applyUpdate, type OwnView, type TableView } from "../../src/table/wire/view.ts";
import { plainAnswer } from "../../test/support/client.ts";
import { tokenOf } from "../../test/support/seed.ts";
import { Device } from "./device.ts";

/** People take from half a second to three and a half over a move, so 2 s on average. */
const THINKING_MS = { least: 500, spread: 3000 };
/** After this share of moves, everyone at the table reacts at once. */
const CHEERS = 0.05;

/** The people at one table, playing as people do. */
export class Party {
  /** From when each command was due until it was acknowledged and every device had seen it. */
  latencies = { moves: [] as number[], reactions: [] as number[] };
  readonly #people: Device[];
  readonly #devices: Device[];
  #view: TableView | null = null;
  #checks: (() => boolean)[] = [];
  #over = false;

  constructor(port: number, code: string, names: string[], screens: number, address: string) {
    this.#people = names.map((name) => new Device(port, { code, token: tokenOf(name) }, address));
    this.#devices = [
      ...this.#people,
      ...Array.from({ length: screens }, () => new Device(port, { code }, address)),
    ];
    for (const [index, device] of this.#devices.entries()) {
      device.onUpdate = (json) => {
        if (index === 0) this.#view = applyUpdate(this.#view, JSON.parse(json));
        this.#checks = this.#checks.filter((isDone) => !isDone());
      };
    }
  }

  arrive(): void {
    for (const device of this.#devices) device.connect();
    for (const person of this.#people) void this.#play(person);
  }

  /** Resolves once every device is connected, and the game has moved on from where it stands now. */
  async playing(): Promise<void> {
    await this.#until(() => this.#devices[0]!.seq > 0);
    const { prompt } = this.#view!;
    await this.#until(() => this.#view!.prompt !== prompt && this.#devices.every(({ seq }) => seq > 0));
  }

  leave(): void {
    this.#over = true;
    for (const device of this.#devices) device.close();
  }

  #until(reached: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const isDone = (): boolean => reached() && (resolve() ?? true);
      if (!isDone()) this.#checks.push(isDone);
    });
  }

  async #play(person: Device): Promise<void> {
    const own = (): OwnView => JSON.parse(person.own).you;
    await this.#until(() => person.seq > 0 && this.#view !== null);
    const id = own().id!;
    const isAsked = (): boolean => person.seq === this.#view!.seq && this.#view!.waitingFor.includes(id);
    while (!this.#over) {
      await this.#until(isAsked);
      const thinking = THINKING_MS.least + Math.random() * THINKING_MS.spread;
      const due = performance.now() + thinking;
      await sleep(thinking);
      await this.#until(() => person.seq === this.#view!.seq);
      const answer = plainAnswer({ ...this.#view!, you: own() });
      if (!answer) continue;
      await this.#send(person, answer, due);
      if (Math.random() >= CHEERS) continue;
      for (const one of this.#people)
        void this.#send(one, { type: "react", reaction: "bravo" }, performance.now());
    }
  }

  async #send(person: Device, command: Command, due: number): Promise<void> {
    const reply = await person.send(command);
    // The next hand may be dealt just before a tap.
    if (reply === null || (!reply.ok && reply.code === "stale-prompt")) return;
    if (!reply.ok) throw new Error(`${command.type} was refused: ${reply.message}`);
    const { seq } = person;
    await this.#until(() => this.#devices.every((device) => device.seq >= seq));
    this.latencies[command.type === "react" ? "reactions" : "moves"].push(performance.now() - due);
  }
}
