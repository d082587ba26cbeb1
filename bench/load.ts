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
    // Long enough to take in a full collection of garbage, which is the server's longest pause.
    seconds: { type: "string", default: "60" },
    runs: { type: "string", default: "3" },
    experts: { type: "boolean", default: false },
  },
});
const TABLES = Number(values.tables);
const WARM_UP_MS = 5000;
/** The tables begin at this many different points of a hand. */
const POSITIONS = 20;

/** The bots at each table. Where there are any, a shared screen is there too. */
type Company = (table: number) => Level[];

const MIXED: Company = (table) => (table % 2 === 0 ? [] : ["medium", "expert"]);
const EXPERTS: Company = () => ["expert", "expert"];
/** The same tables as `EXPERTS`, with next to no thinking. */
const CONTROL: Company = () => ["medium", "medium"];

const peopleBeside = (bots: Level[]): string[] => NAMES.slice(bots.length);

function eveningAt(position: number, bots: Level[]): Evening {
  const evening = new Evening(peopleBeside(bots), { seed: position });
  evening.now = Date.now() - 300_000;
  for (const level of bots) evening.does(evening.host, { type: "add-bot", level });
  evening.does(evening.host, { type: "start" });
  return evening.playUntil(({ stage, hand }) => stage === "over" || hand!.log.length >= 8 * position);
}

async function seed(server: ServerProcess, botsAt: Company): Promise<string[]> {
  const random = seededRandom(1);
  const codes = [...new Set(Array.from({ length: 2 * TABLES }, () => newCode(random)))].slice(0, TABLES);
  for (const [position, code] of codes.slice(0, POSITIONS).entries())
    await seedTable(server, code, eveningAt(position, botsAt(position)));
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

type Figures = Record<string, number>;

async function run(botsAt: Company): Promise<Figures> {
  const server = benchServer();
  const parties: Party[] = [];
  const allPlaying = (): Promise<unknown> => Promise.all(parties.map((party) => party.playing()));
  try {
    const codes = await seed(server, botsAt);
    await server.start();
    for (const [table, code] of codes.entries()) {
      const address = `10.0.${table >> 8}.${table & 255}`;
      const bots = botsAt(table);
      parties.push(new Party(server.port, code, peopleBeside(bots), Math.sign(bots.length), address));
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
    const [before, cpuBefore, mainBefore] = [await counters(), cpuSeconds(pid), cpuSeconds(pid, "main")];
    const start = performance.now();
    // Reading the metrics counts the process's open files, which holds it up.
    await sleep(500);
    for (const party of parties) party.latencies = { moves: [], reactions: [] };
    await sleep(1000 * Number(values.seconds));
    const seconds = (performance.now() - start) / 1000;
    const latencies = parties.flatMap((party) => party.latencies.moves);
    const reactions = parties.flatMap((party) => party.latencies.reactions);
    const cpu = cpuSeconds(pid) - cpuBefore;
    const main = cpuSeconds(pid, "main") - mainBefore;
    const [entries, botTurns, prompt] = (await counters()).map((count, i) => count - before[i]!);
    const memory = peakMegabytes(pid);

    const figures = {
      entries: entries! / seconds,
      median: percentile(latencies, 0.5),
      p90: percentile(latencies, 0.9),
      p99: percentile(latencies, 0.99),
      reactions: percentile(reactions, 0.99),
      late: 100 * (1 - prompt! / botTurns!),
      cpu: (100 * cpu) / seconds,
      aside: (100 * (cpu - main)) / seconds,
      memory,
    };
    if (values.experts) return figures;

    await server.stop();
    const restart = (await timed(() => server.start().then(allPlaying))) / 1000;
    return { ...figures, memory: Math.max(memory, peakMegabytes(server.child!.pid!)), restart };
  } finally {
    for (const party of parties) party.leave();
    await server.remove();
  }
}

/** The companies take turns, so that a slow spell of the machine falls on each alike. */
const companies = values.experts ? { experts: EXPERTS, medium: CONTROL } : { mixed: MIXED };
const runs: Record<string, Figures[]> = {};
for (let number = 1; number <= Number(values.runs); number++) {
  for (const [name, company] of Object.entries(companies)) {
    const figures = await run(company);
    runs[name] = [...(runs[name] ?? []), figures];
    const shown = Object.entries(figures).map(([figure, value]) => `${figure} ${value.toFixed(1)}`);
    console.log(`Run ${number}, ${name}: ${shown.join(", ")}`);
  }
}
for (const [name, all] of Object.entries(runs)) {
  const median = (figure: string): number =>
    percentile(
      all.map((figures) => figures[figure]!),
      0.5,
    );
  console.log(`\nMedians of the runs, ${name}`);
  report("Entries committed a second", median("entries"));
  report("Median ms from a move to every device", median("median"));
  report("p90 ms", median("p90"));
  report("p99 ms", median("p99"), { atMost: 100 });
  report("p99 ms of a reaction in a burst", median("reactions"));
  report("Bots' turns over 50 ms late for thinking, %", median("late"));
  report("Server's share of one core, %", median("cpu"));
  report("  off the tables' thread", median("aside"));
  report("Server's peak memory, MB", median("memory"), { atMost: 500 });
  if (!values.experts)
    report("From a restart until every table plays again, s", median("restart"), { atMost: 12 });
}
process.exit();
