import type { Logger } from "pino";
import { execute } from "../../table/decide/execute.ts";
import type { Entry } from "../../table/fold/events.ts";
import { nextDeadline } from "../../table/state/deadlines.ts";
import { isPresent } from "../../table/state/people.ts";
import type { FinishedHand } from "../../table/state/summary.ts";
import type { Table } from "../../table/state/table.ts";
import type { Input } from "../../table/wire/commands.ts";
import { type Reply, refusal } from "../../table/wire/refusals.ts";
import { Damage, StoreFault, Unconfirmed } from "../store/faults.ts";
import type { Health } from "../store/health.ts";
import { ENTRIES_A_SNAPSHOT, type Log } from "../store/log.ts";
import type { Presence } from "../store/presence.ts";
import { Alarm, type Tick } from "./alarm.ts";
import { Audience, type Tell, type Visitor } from "./audience.ts";
import { type Pulse, STALL_MS } from "./pulse.ts";
import type { Thinkers } from "./thinkers.ts";
import { worldNow } from "./world.ts";

export interface Services {
  log: Log;
  presence: Presence;
  health: Health;
  thinkers: Thinkers;
  logger: Logger;
  tell: Tell;
  /** Called after each commit. */
  committed(code: string): void;
}

/** The process that wrote the last entry acts on the next deadline. The others step in this much later. */
const UNDERSTUDY_MS = 300;
const OK: Reply = { ok: true };

class NoSuchTable extends Error {}

/** A table that this process has open. One thing happens to it at a time. */
export class LiveTable {
  readonly code: string;
  readonly audience: Audience;
  readonly #services: Services;
  readonly #alarm: Alarm;
  /** Null whenever it might differ from what is committed. */
  #table: Table | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  /** Browsers that have come or gone, and are still in the queue. The last reports for all. */
  #traffic = 0;
  /** Commands whose writes went unanswered, until a later entry settles whether they counted. */
  readonly #inDoubt = new Set<string>();
  #lastWritten = 0;
  /** Nobody has been keeping the clocks, as far as this process knows. */
  #interrupted = true;
  /** Nor has anyone been watching who comes and goes. */
  #unwatched = true;
  #unreported = false;
  #closed = false;

  constructor(code: string, services: Services, pulse: Pulse) {
    this.code = code;
    this.audience = new Audience(services.tell);
    this.#services = services;
    this.#alarm = new Alarm(services.thinkers, (tick: Tick) => {
      pulse.take();
      void this.#run(() => this.#apply(tick));
    });
  }

  get isIdle(): boolean {
    return this.#jobs === 0 && this.audience.size === 0 && !this.#unreported;
  }

  get isAnyoneSeated(): boolean {
    return this.audience.size > 0 && (this.#table?.people.some(isPresent) ?? false);
  }

  /** Reads the latest of the log, and refuses if `check` does. */
  open(check: (table: Table) => Reply): Promise<Reply> {
    return this.#run(async () => check(await this.#latest()));
  }

  async enter(visitor: Visitor): Promise<Reply> {
    const reply = await this.#comeOrGo(async () => this.audience.add(visitor, await this.#current()));
    return this.audience.has(visitor) ? OK : reply;
  }

  leave(visitor: Visitor): void {
    void this.#comeOrGo(async () => this.audience.remove(visitor));
  }

  /** The log of a table that nobody has opened since the server stopped still has its people there. */
  takeRoll(): Promise<Reply> {
    return this.#comeOrGo(async () => void (await this.#current()));
  }

  async submit(input: Input & { type: "command" | "operator" }): Promise<Reply> {
    const reply = await this.#run(() => this.#apply(() => input));
    const isInDoubt = !reply.ok && reply.code === "not-saved" && "id" in input && this.#inDoubt.has(input.id);
    return isInDoubt ? { ok: false, ...refusal("maybe-saved") } : reply;
  }

  /** This process has lost time, which no player must pay for. */
  interrupt(): void {
    this.#interrupted = true;
    this.#unwatched = true;
    if (!this.isIdle) this.refresh();
  }

  /** Makes up for whatever another process did or a failure undid, given the length of the stored log. */
  tend(logLength: number | undefined, { report = false } = {}): void {
    this.#unreported ||= report || (!logLength && this.audience.size > 0);
    if (this.#jobs > 0 || this.isIdle) return;
    if (this.#unreported || this.#interrupted || this.#table?.seq !== logLength) this.refresh();
  }

  refresh(): void {
    void this.#run(async () => {
      const { people } = await this.#latest();
      const here = this.audience.keys;
      // Another process saw one of two tabs close.
      const missed = people.some(
        (one) => here.includes(one.key!) && one.status !== "left" && one.awaySince !== null,
      );
      if (!this.#unreported && !missed) return OK;
      // Another process may have deleted the table, leaving no log to learn that from.
      return (await this.#services.log.has(this.code)) ? this.#report() : this.#takeDown();
    });
  }

  /** Stops acting on deadlines, and resolves once all that was begun is done. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#alarm.clear();
    await this.#queue;
  }

  #comeOrGo(change: () => Promise<void>): Promise<Reply> {
    this.#traffic++;
    return this.#run(async () => {
      this.#traffic--;
      this.#unreported = true;
      await change();
      return this.#traffic > 0 || this.#closed ? OK : this.#report();
    });
  }

  #run(job: () => Promise<Reply>): Promise<Reply> {
    this.#jobs++;
    const done = this.#queue
      .then(job)
      .catch((error) => this.#fail(error))
      .then((reply) => {
        this.#jobs--;
        this.#schedule();
        return reply;
      });
    this.#queue = done;
    return done;
  }

  #fail(error: unknown): Reply {
    this.#table = null;
    this.#interrupted = true;
    this.#unwatched = true;
    if (error instanceof NoSuchTable) {
      this.#unreported = false;
      this.audience.dismiss();
      return { ok: false, ...refusal("no-such-table") };
    }
    this.#services.logger.error({ err: error, table: this.code }, "A table could not be read or saved.");
    return { ok: false, ...refusal(error instanceof Damage ? "table-unreadable" : "not-saved") };
  }

  async #current(): Promise<Table> {
    if (this.#table === null) {
      const table = await this.#services.log.load(this.code);
      // If it was deleted under its visitors, they may have been reported since.
      if (table === null && (this.#unreported || this.audience.size > 0)) return this.#takeDown();
      if (table === null) throw new NoSuchTable();
      await this.#adopt(table);
    }
    if (!this.#interrupted) return this.#table!;
    this.#interrupted = false;
    await this.#apply((table) => nextDeadline(table) && { type: "restart-clocks" });
    return this.#current();
  }

  async #latest(): Promise<Table> {
    const table = this.#table;
    if (table === null) return this.#current();
    await this.#services.log.catchUp(this.code, table);
    await this.#adopt(table);
    return this.#current();
  }

  /** Takes up a table as it is committed, and shows it. */
  async #adopt(table: Table): Promise<void> {
    if (table.deleted) return this.#takeDown();
    this.#table = table;
    this.audience.show(table);
  }

  async #takeDown(): Promise<never> {
    await this.#services.log.delete(this.code);
    throw new NoSuchTable();
  }

  /** The input is asked for again if another process wins the race for the log. */
  async #apply(inputFor: (table: Table) => Input | null | Promise<Input>): Promise<Reply> {
    const { log, committed } = this.#services;
    for (;;) {
      const table = await this.#current();
      const input = await inputFor(table);
      if (input === null) return OK;
      const outcome = execute(table, input, worldNow());
      if (!outcome.ok) return outcome;
      if (!outcome.entry) return OK;
      this.#table = null;
      if (!(await this.#append(table.seq, outcome.entry, outcome.finished))) continue;
      this.#lastWritten = table.seq;
      committed(this.code);
      if (table.deleted) {
        // The host hears the reply before the table is taken down.
        setImmediate(() => this.refresh());
        return OK;
      }
      await this.#adopt(table);
      if (outcome.finished || table.seq % ENTRIES_A_SNAPSHOT === 0) void log.snapshot(this.code, table);
      return OK;
    }
  }

  async #append(seq: number, entry: Entry, finished: FinishedHand | null): Promise<boolean> {
    const { log, health } = this.#services;
    try {
      const won = await log.append(
        this.code,
        seq,
        entry,
        finished,
        entry.command !== undefined && this.#jobs > 1,
      );
      health.moveSaved();
      this.#inDoubt.clear();
      // The next player's time began with the entry, and they have only now been shown it.
      this.#interrupted ||= entry.command !== undefined && Date.now() - entry.at > STALL_MS;
      return won;
    } catch (error) {
      if (error instanceof StoreFault && !(error instanceof Damage)) health.moveFailed(error);
      if (error instanceof Unconfirmed && entry.command) this.#inDoubt.add(entry.command);
      throw error;
    }
  }

  async #report(): Promise<Reply> {
    const { presence } = this.#services;
    this.#unreported = true;
    await presence.report({ code: this.code, keys: this.audience.size > 0 ? this.audience.keys : null });
    await this.#latest();
    const reply = await this.#apply(async () => ({
      type: "presence",
      afterDowntime: this.#unwatched,
      keys: [...this.audience.keys, ...(await presence.elsewhere(this.code))],
    }));
    this.#unwatched = false;
    this.#unreported = false;
    return reply;
  }

  #schedule(): void {
    const table = this.#table;
    if (!table || this.#closed || this.audience.size === 0) this.#alarm.clear();
    else this.#alarm.set(table, table.seq === this.#lastWritten ? 0 : UNDERSTUDY_MS);
  }
}
