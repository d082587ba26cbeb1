import type { Level } from "../../bots/levels.ts";
import { loadBot } from "../../bots/load.ts";
import { countTransitions, noTransitions, playTable } from "../../lab/simulate.ts";
import { type HandRecord, RECORD_FORMAT } from "../../records/record.ts";
import type { Rules } from "../../rules/options.ts";
import { print } from "../output/output.ts";
import { showProgress } from "../output/progress.ts";

export interface Simulation extends Rules {
  players: number;
  hands: number;
  bots: Level[];
  seed: number;
  taxFreeFirstHand?: boolean;
  records?: string;
  json?: boolean;
}

export async function simulate(options: Simulation): Promise<void> {
  const { players, hands, seed, taxes, highestRank, records } = options;
  const levels = Array.from({ length: players }, (_, person) => options.bots[person] ?? options.bots[0]!);
  const names = levels.map((level, person) => `Bot ${person + 1} (${level})`);
  const table = playTable({
    bots: await Promise.all(levels.map(loadBot)),
    rules: { taxes, highestRank },
    seed,
    noTaxesInFirstHand: options.taxFreeFirstHand,
    keepMoves: records !== undefined,
  });
  const transitions = noTransitions(players);
  const placeSums = levels.map(() => 0);
  const progress = showProgress(hands, "hands");
  const stride = Math.min(200, Math.ceil(hands / 1000));

  /** Plays every hand, and yields its record if one is wanted. */
  function* play(): Generator<string> {
    for (let played = 1; played <= hands; played++) {
      const { ranking, rules, deal, moves, finished } = table.next().value;
      countTransitions(transitions, finished);
      for (let place = 0; place < players; place++) placeSums[ranking[finished[place]!]!]! += place + 1;
      if (played % stride === 0) progress.update(played);
      if (!moves) continue;
      const seated = ranking.map((person) => names[person]!);
      yield `${JSON.stringify({ format: RECORD_FORMAT, rules, players: seated, deal, moves } satisfies HandRecord)}\n`;
    }
    progress.stop();
  }

  try {
    if (records === undefined) play().next();
    else if (!(await (await import("../output/save.ts")).save(records, play()))) return;
  } finally {
    progress.stop();
  }

  const meanPlaces = placeSums.map((sum) => sum / hands);
  const counts = {
    hands,
    players,
    bots: levels,
    seed,
    rules: { taxes, highestRank },
    transitions,
    meanPlaces,
  };
  const report = options.json
    ? JSON.stringify(counts)
    : (await import("../output/simulation.ts")).summary(options, transitions, names, meanPlaces);
  await print([`${report}\n`]);
}
