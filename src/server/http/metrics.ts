import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export class Metrics {
  readonly registry = new Registry();
  readonly entries = new Counter({ ...this.#named("entries_total"), help: "Entries committed." });
  readonly refusals = new Counter({
    ...this.#named("refusals_total"),
    help: "Commands and connections refused.",
    labelNames: ["code"],
  });
  readonly commands = new Histogram({
    ...this.#named("command_seconds"),
    help: "From a command's arrival to its reply.",
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  });
  readonly botWaits = new Histogram({
    ...this.#named("bot_wait_seconds"),
    help: "How long a table waited for its bots to think, once their pause was over.",
    buckets: [0.005, 0.05, 0.5, 5],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      ...this.#named(name),
      help,
      collect() {
        this.set(read());
      },
    });
  }

  #named(name: string): { name: string; registers: Registry[] } {
    return { name: `dalmuti_${name}`, registers: [this.registry] };
  }
}
