import { setImmediate as breathe } from "node:timers/promises";
import { configure } from "../../table/decide/configure.ts";
import { execute } from "../../table/decide/execute.ts";
import { newTable } from "../../table/state/table.ts";
import { newCode } from "../../table/wire/code.ts";
import type { NewTable, Result } from "../../table/wire/protocol.ts";
import { unlessDamaged } from "../store/faults.ts";
import { RENEWAL_MS } from "../store/presence.ts";
import { LiveTable, type Services } from "./live-table.ts";
import { Pulse } from "./pulse.ts";
import { digest, random, worldNow } from "./world.ts";

const RETENTION_ROUND_MS = 3_600_000;
const DAY_MS = 86_400_000;

/** The tables that this process has open. It goes round them each second, in case it has missed something. */
export class Hall {
  readonly #services: Services;
  readonly #retentionDays: number | undefined;
  readonly #tables = new Map<string, LiveTable>();
  readonly #pulse = new Pulse(() => {
    for (const table of this.#tables.values()) table.interrupt();
  });
  #idle = new Set<LiveTable>();
  #timer: NodeJS.Timeout | undefined;
  #round: Promise<void> = Promise.resolve();
  #clearedAt = 0;

  constructor(services: Services, retentionDays?: number) {
    this.#services = services;
    this.#retentionDays = retentionDays;
  }

  get size(): number {
    return this.#tables.size;
  }

  get isAnyoneSeated(): boolean {
    return [...this.#tables.values()].some((table) => table.isAnyoneSeated);
  }

  /** Whether any browser has that table open here. */
  isVisited(code: string): boolean {
    return (this.#tables.get(code)?.audience.size ?? 0) > 0;
  }

  /** Throws if the store takes no write. */
  async open(): Promise<void> {
    await this.#services.presence.renew();
    this.#round = this.#goRound();
    await this.#round;
  }

  async create({ name, token, settings = {} }: NewTable): Promise<Result<{ code: string }>> {
    const command = { type: "join", name } as const;
    const table = newTable();
    const outcome = execute(table, { type: "command", key: digest(token), id: "host", command }, worldNow());
    if (!outcome.ok) return outcome;
    outcome.entry!.events.push(...configure(table, settings));
    for (;;) {
      const code = newCode(random);
      if (await this.#services.log.create(code, outcome.entry!)) return { ok: true, code };
    }
  }

  /** Whether there is such a table is known only once it is opened. */
  table(code: string): LiveTable {
    const table = this.#tables.get(code) ?? new LiveTable(code, this.#services, this.#pulse);
    this.#tables.set(code, table);
    this.#idle.delete(table);
    return table;
  }

  /** Another process has written to these tables. */
  changed(codes: readonly string[]): void {
    for (const code of codes) {
      const table = this.#tables.get(code);
      if (table && !table.isIdle) table.refresh();
    }
  }

  async close(): Promise<void> {
    await this.#round;
    clearTimeout(this.#timer);
    this.#pulse.stop();
    await Promise.all([...this.#tables.values()].map((table) => table.close()));
  }

  async #goRound(): Promise<void> {
    const { presence, health, logger } = this.#services;
    try {
      const report = await presence.renew();
      // One damaged table must not keep the others from being tended.
      const lengths = await unlessDamaged(presence.logLengths(), () => new Map<string, number>());
      for (const table of this.#tables.values()) table.tend(lengths.get(table.code), { report });
      health.leaseRenewed();
    } catch (err) {
      health.leaseFailed(err);
    }
    await this.#clearOut().catch((err) => logger.error({ err }, "Old tables could not be deleted."));
    this.#unloadIdle();
    this.#timer = setTimeout(() => (this.#round = this.#goRound()), RENEWAL_MS);
  }

  /** A table goes once it has been idle for two rounds running, so none goes between a handshake and its socket. */
  #unloadIdle(): void {
    for (const table of this.#idle) if (table.isIdle) this.#tables.delete(table.code);
    this.#idle = new Set([...this.#tables.values()].filter((table) => table.isIdle));
  }

  async #clearOut(): Promise<void> {
    const { log, logger } = this.#services;
    if (this.#retentionDays === undefined || Date.now() - this.#clearedAt < RETENTION_ROUND_MS) return;
    this.#clearedAt = Date.now();
    for (const code of await log.idleSince(Date.now() - this.#retentionDays * DAY_MS)) {
      await log.delete(code);
      await breathe();
      logger.info({ table: code }, "A table past the retention period was deleted.");
    }
  }
}
