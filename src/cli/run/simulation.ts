import { setImmediate } from "node:timers/promises";
import type { Entrant } from "../../lab/entrants.ts";
import { playTable, playTableAsking } from "../../lab/simulate.ts";
import { type HandRecord, MAX_NAME_LENGTH, RECORD_FORMAT } from "../../records/record.ts";
import { type Rules, rulesOf } from "../../rules/options.ts";
import type { Bot } from "../../rules/playout.ts";
import { printableJson } from "../../text/terminal.ts";
import { print } from "../output/output.ts";
import { showProgress } from "../output/progress.ts";
import { playAndSave, type Saving } from "../output/save.ts";
import { type TimeLimits, withEntrants } from "./bots/command-bot.ts";
import { toTerminal } from "./bots/session.ts";
import { untilInterrupted } from "./interruption.ts";

/** Ctrl-C is heard only between tasks, so play breaks off this often. */
const BREATH_MS = 50;

export interface Simulation extends Rules, Saving, TimeLimits {
  players: number;
  hands: number;
  bots: string[];
  seed: number;
  taxFreeFirstHand?: boolean;
  json?: boolean;
}

export function simulate(options: Simulation): Promise<void> {
  return untilInterrupted((interrupted) =>
    withEntrants(options.bots, { ...options, echo: toTerminal, interrupted }, (entrants) =>
      playAndReport(entrants, options, interrupted),
    ),
  );
}

const isAtHand = (entrant: Entrant): entrant is Bot => typeof entrant === "function";

async function playAndReport(
  entrants: Entrant[],
  options: Simulation,
  interrupted: AbortSignal,
): Promise<void> {
  const { players, seed, records } = options;
  const byPerson = <Item>(list: Item[]): Item[] =>
    Array.from({ length: players }, (_, person) => list[person] ?? list[0]!);
  const given = byPerson(options.bots);
  const names = given.map((name, person) => `Bot ${person + 1} (${name})`.slice(0, MAX_NAME_LENGTH));
  const bots = byPerson(entrants);
  const setting = {
    rules: rulesOf(options),
    seed,
    noTaxesInFirstHand: options.taxFreeFirstHand,
    keepMoves: records !== undefined,
  };
  const table = bots.every(isAtHand)
    ? playTable({ ...setting, bots })
    : playTableAsking({ ...setting, bots });
  const transitions = bots.map(() => bots.map(() => 0));
  const placeSums = bots.map(() => 0);
  const progress = showProgress(options.hands, "hands");
  let hands = 0;
  let breathedAt = performance.now();

  /** Plays every hand, and yields its record if one is wanted. */
  async function* play(): AsyncGenerator<string> {
    do {
      let next = table.next();
      try {
        if (next instanceof Promise) next = await next;
      } catch (error) {
        if (interrupted.aborted) break;
        throw error;
      }
      const { ranking, rules, deal, lots, moves, finished } = next.value;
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
      yield `${printableJson({ format: RECORD_FORMAT, rules, players: seated, deal, lots, moves } satisfies HandRecord)}\n`;
    } while (++hands < options.hands && !interrupted.aborted);
    progress.stop();
  }

  if (!(await playAndSave(play(), options, interrupted).finally(progress.stop)) || hands === 0) return;

  const meanPlaces = placeSums.map((sum) => sum / hands);
  const counts = {
    hands,
    players,
    bots: given,
    seed,
    rules: rulesOf(options),
    transitions,
    meanPlaces,
    interrupted: hands < options.hands || undefined,
  };
  const report = options.json
    ? printableJson(counts)
    : (await import("../output/simulation.ts")).summary(
        { ...options, hands },
        transitions,
        names,
        meanPlaces,
      );
  await print([`${report}\n`]);
}
