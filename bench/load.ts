// Evenings on one process, with bots, bursts and a restart: npx tsx bench/load.ts [--tables N] [--seconds N] [--runs N] [--experts]
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { sql } from "kysely";
import type { Level } from "../src/bots/levels.ts";
import { seededRandom } from "../src/rules/random.ts";
import { openDatabase } from "../src/server/store/open.ts";
import { newCode } from "../src/table/wire/code.ts";
import { Evening } from "../test/support/evening.ts";
import { seedTable } from "../test/support/seed.ts";
import type { ServerProcess } from "../test/support/server.ts";
import { cpuSeconds, peakMegabytes, percentile, report, timed } from "./figures.ts";
import { Party } from "./load/party.ts";
import { benchServer, NAMES } from "./tables.ts";

const { values } = parseArgs({
  options: {
    tables: { type: "string", default: "1000" },
    seconds: { type: "string", default: "15" },
    runs: { type: "string", default: "3" },
    experts: { type: "boolean", default: false },
  },
});
const TABLES = Number(values.tables);
const WARM_UP_MS = 5000;
/** The tables begin at this many different points of a hand. */
const POSITIONS = 20;

/** Every other table has two bots and a shared screen in place of two people. With --experts, every table has. */
function botsAt(table: number): Level[] {
  if (values.experts) return ["expert", "expert"];
  return table % 2 === 0 ? [] : ["medium", "expert"];
}

const peopleAt = (table: number): string[] => NAMES.slice(botsAt(table).length);

function eveningAt(position: number): Evening {
  const evening = new Evening(peopleAt(position), { seed: position });
  evening.now = Date.now() - 300_000;
  for (const level of botsAt(position)) evening.does(evening.host, { type: "add-bot", level });
  evening.does(evening.host, { type: "start" });
  return evening.playUntil(({ stage, hand }) => stage === "over" || hand!.log.length >= 8 * position);
}

async function seed(server: ServerProcess): Promise<string[]> {
  const random = seededRandom(1);
  const codes = [...new Set(Array.from({ length: 2 * TABLES }, () => newCode(random)))].slice(0, TABLES);
  for (const [position, code] of codes.slice(0, POSITIONS).entries())
    await seedTable(server, code, eveningAt(position));
  const db = await openDatabase(server);
  await db.transaction().execute(async (db) => {
    for (const [index, code] of codes.slice(POSITIONS).entries()) {
      const model = codes[index % POSITIONS];
      await sql`insert into tables select ${code}, null, 0, snapshot_version from tables where code = ${model}`.execute(
        db,
      );
      await sql`insert into entries select ${code}, seq, at, entry, hand, summary, record from entries where code = ${model}`.execute(
        db,
      );
    }
  });
  await db.destroy();
  return codes;
}

async function run(): Promise<Record<string, number>> {
  const server = benchServer();
  const parties: Party[] = [];
  const allPlaying = (): Promise<unknown> => Promise.all(parties.map((party) => party.playing()));
  try {
    const codes = await seed(server);
    await server.start();
    for (const [table, code] of codes.entries()) {
      const address = `10.0.${table >> 8}.${table & 255}`;
      parties.push(new Party(server.port, code, peopleAt(table), Math.sign(botsAt(table).length), address));
      parties[table]!.arrive();
      await sleep(2);
    }
    await allPlaying();
    await sleep(WARM_UP_MS);

    const pid = server.child!.pid!;
    const counters = (): Promise<number[]> =>
      server.metrics(
        "dalmuti_entries_total",
        "dalmuti_bot_wait_seconds_count",
        'dalmuti_bot_wait_seconds_bucket{le="0.05"}',
      );
    const [before, cpuBefore] = [await counters(), cpuSeconds(pid)];
    const start = performance.now();
    // Reading the metrics counts the process's open files, which holds it up.
    await sleep(500);
    for (const party of parties) party.latencies = { moves: [], reactions: [] };
    await sleep(1000 * Number(values.seconds));
    const seconds = (performance.now() - start) / 1000;
    const latencies = parties.flatMap((party) => party.latencies.moves);
    const reactions = parties.flatMap((party) => party.latencies.reactions);
    const cpu = cpuSeconds(pid) - cpuBefore;
    const [entries, botTurns, prompt] = (await counters()).map((count, i) => count - before[i]!);
    const memory = peakMegabytes(pid);

    await server.stop();
    const restart = await timed(() => server.start().then(allPlaying));
    return {
      entries: entries! / seconds,
      median: percentile(latencies, 0.5),
      p99: percentile(latencies, 0.99),
      reactions: percentile(reactions, 0.99),
      late: 100 * (1 - prompt! / botTurns!),
      cpu: (100 * cpu) / seconds,
      memory: Math.max(memory, peakMegabytes(server.child!.pid!)),
      restart: restart / 1000,
    };
  } finally {
    for (const party of parties) party.leave();
    await server.remove();
  }
}

const runs: Record<string, number>[] = [];
while (runs.length < Number(values.runs)) {
  runs.push(await run());
  console.log(
    `Run ${runs.length}:`,
    Object.entries(runs.at(-1)!)
      .map(([name, value]) => `${name} ${value.toFixed(1)}`)
      .join(", "),
  );
}
const median = (name: string): number =>
  percentile(
    runs.map((figures) => figures[name]!),
    0.5,
  );
report("Entries committed a second", median("entries"));
report("Median ms from a move to every device", median("median"));
report("p99 ms", median("p99"), { atMost: 100 });
report("p99 ms of a reaction in a burst", median("reactions"));
report("Bots' turns over 50 ms late for thinking, %", median("late"));
report("Server's share of one core, %", median("cpu"));
report("Server's peak memory, MB", median("memory"), { atMost: 500 });
report("From a restart until every table plays again, s", median("restart"), { atMost: 15 });
process.exit();
