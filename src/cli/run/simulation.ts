import { setImmediate } from "node:timers/promises";
import type { Level } from "../../bots/levels.ts";
import { loadBot } from "../../bots/load.ts";
import { playTable } from "../../lab/simulate.ts";
import { type HandRecord, RECORD_FORMAT } from "../../records/record.ts";
import { type Rules, rulesOf } from "../../rules/options.ts";
import { print } from "../output/output.ts";
import { showProgress } from "../output/progress.ts";
import { playAndSave, type Saving } from "../output/save.ts";
import { untilInterrupted } from "./interruption.ts";

/** Ctrl-C is heard only between tasks, so play breaks off this often. */
const BREATH_MS = 50;

export interface Simulation extends Rules, Saving {
  players: number;
  hands: number;
  bots: Level[];
  seed: number;
  taxFreeFirstHand?: boolean;
  json?: boolean;
}

export function simulate(options: Simulation): Promise<void> {
  return untilInterrupted((interrupted) => playAndReport(options, interrupted));
}

async function playAndReport(options: Simulation, interrupted: AbortSignal): Promise<void> {
  const { players, seed, records } = options;
  const levels = Array.from({ length: players }, (_, person) => options.bots[person] ?? options.bots[0]!);
  const names = levels.map((level, person) => `Bot ${person + 1} (${level})`);
  const table = playTable({
    bots: await Promise.all(levels.map(loadBot)),
    rules: rulesOf(options),
    seed,
    noTaxesInFirstHand: options.taxFreeFirstHand,
    keepMoves: records !== undefined,
  });
  const transitions = levels.map(() => levels.map(() => 0));
  const placeSums = levels.map(() => 0);
  const progress = showProgress(options.hands, "hands");
  let hands = 0;
  let breathedAt = performance.now();

  /** Plays every hand, and yields its record if one is wanted. */
  async function* play(): AsyncGenerator<string> {
    do {
      const { ranking, rules, deal, lots, moves, finished } = table.next().value;
      for (let place = 0; place < players; place++) {
        const rank = finished[place]!;
        transitions[rank]![place]!++;
        placeSums[ranking[rank]!]! += place + 1;
      }
      if (performance.now() - breathedAt > BREATH_MS) {
        progress.update(hands);
        await setImmediate();
        breathedAt = performance.now();
      }
      if (!moves) continue;
      const seated = ranking.map((person) => names[person]!);
      yield `${JSON.stringify({ format: RECORD_FORMAT, rules, players: seated, deal, lots, moves } satisfies HandRecord)}\n`;
    } while (++hands < options.hands && !interrupted.aborted);
    progress.stop();
  }

  if (!(await playAndSave(play(), options, interrupted).finally(progress.stop))) return;

  const meanPlaces = placeSums.map((sum) => sum / hands);
  const counts = {
    hands,
    players,
    bots: levels,
    seed,
    rules: rulesOf(options),
    transitions,
    meanPlaces,
    interrupted: hands < options.hands || undefined,
  };
  const report = options.json
    ? JSON.stringify(counts)
    : (await import("../output/simulation.ts")).summary(
        { ...options, hands },
        transitions,
        names,
        meanPlaces,
      );
  await print([`${report}\n`]);
}
