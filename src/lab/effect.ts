import { type Deal, dealCards } from "../rules/deal.ts";
import type { Hand } from "../rules/hand.ts";
import { idleRules } from "../rules/idle.ts";
import { isSameMove, type Move } from "../rules/moves.ts";
import { RULE_NAMES, RULES, type RuleName, type Rules, rulesOf, STANDARD_RULES } from "../rules/options.ts";
import { startHand } from "../rules/play.ts";
import { type Bot, playOut } from "../rules/playout.ts";
import { type Random, seededRandom } from "../rules/random.ts";
import { ranksAfter } from "../rules/ranking.ts";
import { climb } from "./chain.ts";
import { type Sums, Tally, type Verdict, verdictOn } from "./estimates.ts";
import { DEFAULTS, type Study } from "./study.ts";

/** The share of hands in which the throne is kept, the hands from the bottom to the throne, and the turns of a hand. */
export const EFFECTS = ["throne", "climb", "length"] as const;

/** A figure is null where the deals say too little, as when no Peon has yet reached the throne. */
export interface Compared {
  standard: number | null;
  variant: number | null;
  verdict: Verdict;
}

export interface Effect {
  players: number;
  deals: number;
  figures: Record<(typeof EFFECTS)[number], Compared>;
  /** The rules that change a hand at a table of this size. */
  atWork: RuleName[];
  /** Those of them that these bots can't tell from the standard game. */
  blind: Freedom[];
}

/** Rules that only give or take a choice, which a bot may have no use for. */
const FREEDOMS = { taxes: "peon-first", passing: "binding", merchantExchange: true } as const;
export type Freedom = keyof typeof FREEDOMS;

const TRIAL_DEALS = 100;
/** A Dalmuti who ignores the tax may still hand it back by accident. */
const ACCIDENTS = 2;
/** A smaller share of a figure can be measured, but nobody at a table would notice it. */
const NOTICEABLE = 0.03;

/** Plays the same deals under these rules and as the standard game. */
export function effectStudy(rules: Rules, players: number, bot: Bot): Study<Effect> {
  const bots = new Array<Bot>(players).fill(bot);
  const atWork = rulesAtWork(rules, players);
  const tables = (atWork.length > 0 ? [STANDARD_RULES, rules] : [STANDARD_RULES]).map((rules, index) => ({
    rules,
    // A table's sums are how often each rank came to each rank, and then its turns.
    start: index * (players * players + 1),
    shuffling: seededRandom(DEFAULTS.seed),
    random: seededRandom(~DEFAULTS.seed),
  }));
  const turnsAt = players * players;
  const tally = new Tally(tables.length * (turnsAt + 1));

  function figuresIn(sums: Sums, { start }: { start: number }): Record<keyof Effect["figures"], number> {
    const counts = bots.map((_, rank) => [
      ...sums.subarray(start + rank * players, start + (rank + 1) * players),
    ]);
    const deals = counts[0]!.reduce((sum, count) => sum + count);
    const chain = counts.map((row) => row.map((count) => count / deals));
    return { throne: chain[0]![0]!, climb: climb(chain), length: sums[start + turnsAt]! / deals };
  }

  return {
    steps: DEFAULTS.mobility.deals,
    step() {
      const sums = tally.nextDeal();
      for (const { rules, start, shuffling, random } of tables) {
        const hand = played(dealCards(players, shuffling, rules.highestRank), rules, bots, random);
        for (const [next, rank] of ranksAfter(hand).entries()) sums[start + rank * players + next]!++;
        sums[start + turnsAt]! += hand.history.filter(({ type }) => type !== "revolution").length;
      }
    },
    result() {
      const estimate = tally.estimator();
      function compare(name: keyof Effect["figures"]): Compared {
        const ofStandard = (sums: Sums): number => figuresIn(sums, tables[0]!)[name];
        const ofVariant = (sums: Sums): number => figuresIn(sums, tables.at(-1)!)[name];
        const change = estimate((sums) => ofVariant(sums) / ofStandard(sums) - 1);
        return {
          standard: estimate(ofStandard)?.value ?? null,
          variant: estimate(ofVariant)?.value ?? null,
          verdict: verdictOn(change && { ...change, margin: Math.max(change.margin, NOTICEABLE) }),
        };
      }
      const figures = { throne: compare("throne"), climb: compare("climb"), length: compare("length") };
      return { players, deals: tally.deals, figures, atWork, blind: blindTo(rules, players, bot) };
    },
  };
}

/** The rules with and without which a table of this bot plays the same cards, deal after deal. */
export function blindTo(rules: Rules, players: number, bot: Bot): Freedom[] {
  const bots = new Array<Bot>(players).fill(bot);
  const atWork = rulesAtWork(rules, players);
  const playsUnder = (rules: Rules, seed: number): Move[] => {
    const random = seededRandom(seed);
    const { history } = played(dealCards(players, random, rules.highestRank), rules, bots, random);
    return history.filter(({ type }) => type !== "pass");
  };

  return (Object.keys(FREEDOMS) as Freedom[]).filter((name) => {
    if (rules[name] !== FREEDOMS[name] || !atWork.includes(name)) return false;
    const without = rulesOf({ ...rules, [name]: RULES[name].choices[0] });
    let changed = 0;
    for (let seed = 0; seed < TRIAL_DEALS && changed <= ACCIDENTS; seed++) {
      const [ours, theirs] = [playsUnder(rules, seed), playsUnder(without, seed)];
      if (ours.length !== theirs.length || ours.some((move, at) => !isSameMove(move, theirs[at]!))) changed++;
    }
    return changed <= ACCIDENTS;
  });
}

function rulesAtWork(rules: Rules, players: number): RuleName[] {
  const idle: string[] = idleRules(rules, { players }).map(({ rule }) => rule);
  return RULE_NAMES.filter(
    (name) => rules[name] !== undefined && rules[name] !== RULES[name].choices[0] && !idle.includes(name),
  );
}

function played(deal: Deal, rules: Rules, bots: readonly Bot[], random: Random): Hand {
  const hand = startHand(deal, rules, random);
  playOut(hand, bots, random);
  return hand;
}
