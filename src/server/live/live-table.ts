import type { Logger } from "pino";
import { bots } from "../../bots/index.ts";
import { execute } from "../../table/decide/execute.ts";
import { botTurns } from "../../table/decide/tick.ts";
import { nextDeadline } from "../../table/state/deadlines.ts";
import { isPresent } from "../../table/state/people.ts";
import type { Table } from "../../table/state/table.ts";
import type { Input } from "../../table/wire/commands.ts";
import { type Reply, refusal } from "../../table/wire/refusals.ts";
import { type Log, UnreadableTable } from "../store/log.ts";
import type { Presence } from "../store/presence.ts";
import { Audience, type Tell, type Visitor } from "./audience.ts";
import { random, worldNow } from "./world.ts";

export interface Services {
  log: Log;
  presence: Presence;
  logger: Logger;
  tell: Tell;
  /** Called after each commit. */
  committed(code: string): void;
}

const ENTRIES_A_SNAPSHOT = 250;
/** The process that wrote the last entry acts on the next deadline. The others step in this much later. */
const UNDERSTUDY_MS = 300;
const OK: Reply = { ok: true };

class NoSuchTable extends Error {}

/** A table that this process has open. One thing happens to it at a time. */
export class LiveTable {
  readonly code: string;
  readonly audience: Audience;
  readonly #services: Services;
  /** Null whenever it might differ from what is committed. */
  #table: Table | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  #timer: NodeJS.Timeout | undefined;
  #lastWritten = 0;
  #snapshotAt = 0;
  /** Nobody has been keeping the clocks, as far as this process knows. */
  #interrupted = true;
  #unreported = false;
  #closed = false;

  constructor(code: string, services: Services) {
    this.code = code;
    this.audience = new Audience(services.tell);
    this.#services = services;
  }

  get isIdle(): boolean {
    return this.#jobs === 0 && this.audience.size === 0 && !this.#unreported;
  }

  /** Reads the latest of the log, and refuses if `check` does. */
  open(check: (table: Table) => Reply): Promise<Reply> {
    return this.#run(async () => check(await this.#latest()));
  }

  enter(visitor: Visitor): Promise<Reply> {
    this.#unreported = true;
    return this.#run(async () => {
      this.audience.add(visitor, await this.#current());
      await this.#report();
      return OK;
    }).then((reply) => (this.audience.has(visitor) ? OK : reply));
  }

  leave(visitor: Visitor): void {
    void this.#run(() => {
      this.audience.remove(visitor);
      return this.#closed ? Promise.resolve(OK) : this.#report();
    });
  }

  submit(input: Input): Promise<Reply> {
    return this.#run(() => this.#apply(() => input));
  }

  /** Makes up for whatever another process did or a failure undid, given the length of the stored log. */
  tend(logLength: number | undefined, { report = false } = {}): void {
    this.#unreported ||= report || (logLength === undefined && this.audience.size > 0);
    if (this.#jobs > 0 || this.isIdle) return;
    if (this.#unreported || this.#table === null || this.#table.seq !== logLength) this.refresh();
  }

  refresh(): void {
    void this.#run(async () => {
      const { people } = await this.#latest();
      const here = this.audience.keys;
      // Another process saw one of two tabs close.
      const missed = people.some(
        (one) => here.includes(one.key!) && one.status !== "left" && !isPresent(one),
      );
      return this.#unreported || missed ? this.#report() : OK;
    });
  }

  /** Stops acting on deadlines, and resolves once all that was begun is done. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#queue;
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
    if (error instanceof NoSuchTable) {
      this.#unreported = false;
      this.audience.dismiss();
      return { ok: false, ...refusal("no-such-table") };
    }
    this.#services.logger.error({ err: error, table: this.code }, "A table could not be read or saved.");
    return { ok: false, ...refusal(error instanceof UnreadableTable ? "table-unreadable" : "not-saved") };
  }

  async #current(): Promise<Table> {
    if (this.#table) return this.#table;
    const table = await this.#services.log.load(this.code);
    if (table === null) throw new NoSuchTable();
    await this.#adopt(table);
    if (!this.#interrupted) return table;
    this.#interrupted = false;
    if (nextDeadline(table)) await this.#apply(() => ({ type: "restart-clocks" }));
    return this.#current();
  }

  async #latest(): Promise<Table> {
    const table = this.#table;
    if (table === null) return this.#current();
    await this.#services.log.catchUp(this.code, table);
    await this.#adopt(table);
    return table;
  }

  /** Takes up a table as it is committed, and shows it. */
  async #adopt(table: Table): Promise<void> {
    if (table.deleted) {
      await this.#services.log.delete(this.code);
      throw new NoSuchTable();
    }
    this.#table = table;
    this.audience.show(table);
  }

  /** The input is asked for again if another process wins the race for the log. */
  async #apply(inputFor: (table: Table) => Input | Promise<Input>): Promise<Reply> {
    const { log, committed } = this.#services;
    for (;;) {
      const table = await this.#current();
      const outcome = execute(table, await inputFor(table), worldNow());
      if (!outcome.ok) return outcome;
      if (!outcome.entry) return OK;
      this.#table = null;
      if (!(await log.append(this.code, table.seq, outcome.entry, outcome.finished))) continue;
      this.#lastWritten = table.seq;
      committed(this.code);
      if (table.deleted) {
        // The host hears the reply before the table is taken down.
        setImmediate(() => this.refresh());
        return OK;
      }
      await this.#adopt(table);
      if (outcome.finished || table.seq - this.#snapshotAt >= ENTRIES_A_SNAPSHOT) this.#snapshot(table);
      return OK;
    }
  }

  #snapshot(table: Table): void {
    const { log, logger } = this.#services;
    this.#snapshotAt = table.seq;
    log
      .snapshot(this.code, table)
      .catch((err) => logger.warn({ err, table: this.code }, "No snapshot was saved."));
  }

  async #report(): Promise<Reply> {
    const { presence } = this.#services;
    this.#unreported = true;
    // Another process may have deleted the table, leaving no log to learn that from.
    if (!(await this.#services.log.has(this.code))) throw new NoSuchTable();
    await presence.report(this.code, this.audience.size > 0 ? this.audience.keys : null);
    await this.#latest();
    const reply = await this.#apply(async () => ({
      type: "presence",
      keys: [...this.audience.keys, ...(await presence.elsewhere(this.code))],
    }));
    this.#unreported = false;
    return reply;
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const table = this.#table;
    const deadline = table && !this.#closed && this.audience.size > 0 ? nextDeadline(table) : null;
    if (!table || !deadline) return;
    const wait =
      Math.max(0, deadline.at - Date.now()) + (table.seq === this.#lastWritten ? 0 : UNDERSTUDY_MS);
    this.#timer = setTimeout(() => this.#run(() => this.#apply(tick)), wait);
  }
}

/** The slowest bot answers in a fraction of a millisecond, which is less than handing it to a thread costs. */
function tick(table: Table): Input {
  const moves = botTurns(table).map(({ prompt, level, view }) => ({
    prompt,
    move: bots[level](view, random),
  }));
  return { type: "tick", moves };
}
