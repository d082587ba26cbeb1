import type { Level } from "../bots/levels.ts";
import { loadQuickBot } from "../bots/load.ts";
import { dealCards } from "../rules/deal.ts";
import { idleRules } from "../rules/idle.ts";
import { isSameMove, type Move } from "../rules/moves.ts";
import { RULE_NAMES, RULES, type RuleName, type Rules, rulesOf, STANDARD_RULES } from "../rules/options.ts";
import { startHand } from "../rules/play.ts";
import { type Bot, playOut } from "../rules/playout.ts";
import { seededRandom } from "../rules/random.ts";
import { noticeable, type Verdict } from "./estimates.ts";
import { type Measure, type Mobility, mobilityStudy } from "./mobility.ts";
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

/** Plays the same deals under these rules and as the standard game. It is the lab's own study, so the two agree. */
export async function effectStudy(rules: Rules, players: number, bots: Level): Promise<Study<Effect>> {
  const atWork = rulesAtWork(rules, players);
  const compared = atWork.length > 0 ? ({ ...rules, compare: "standard" } as const) : STANDARD_RULES;
  const study = await mobilityStudy({
    ...DEFAULTS.mobility,
    seed: DEFAULTS.seed,
    ...compared,
    players,
    bots,
  });
  const bot = await loadQuickBot(bots);
  return {
    ...study,
    result() {
      const { deals, tables } = study.result();
      const [standard, variant = standard] = tables as [Mobility, Mobility?];
      const compare = (measure: Measure): Compared => ({
        standard: standard.measures[measure]?.value ?? null,
        variant: variant.measures[measure]?.value ?? null,
        verdict: noticeable(variant.differences?.[measure] ?? null, standard.measures[measure]),
      });
      const figures = { throne: compare("keepsThrone"), climb: compare("climb"), length: compare("turns") };
      return { players, deals, figures, atWork, blind: blindTo(rules, players, bot) };
    },
  };
}

/** The rules with and without which a table of this bot plays the same cards, deal after deal. */
export function blindTo(rules: Rules, players: number, bot: Bot): Freedom[] {
  const bots = new Array<Bot>(players).fill(bot);
  const atWork = rulesAtWork(rules, players);
  const playsUnder = (rules: Rules, seed: number): Move[] => {
    const random = seededRandom(seed);
    const hand = startHand(dealCards(players, random, rules.highestRank), rules, random);
    playOut(hand, bots, random);
    return hand.history.filter(({ type }) => type !== "pass");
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
