import { type HouseRuleName, type HouseRules, rulesOfHand, STANDARD_GAME } from "../../rules/house-rules.ts";
import { RULE_NAMES, type Rules } from "../../rules/options.ts";
import { fallenIn, fromBottomOf, nextRanking, ranksAfter } from "../../rules/ranking.ts";
import { isGreaterRevolution } from "../../rules/revolution.ts";
import { pointsByPlayer } from "../../rules/scoring.ts";
import { type Chairs, reseat, reseatReversed, type Seating } from "../../rules/seating.ts";
import type { HandSummary } from "../../table/state/summary.ts";
import { isSameName } from "../../table/state/typed-text.ts";
import type { Kept } from "../storage/schema.ts";
import { type ChairMove, chairsAfter, NO_MOVE, stayingPut } from "./chairs.ts";

/** One step at the real table. Undo takes the last one back. People are known by name, however it is typed. */
export type Entry = Kept<"real-evening">[number];

/** The house rules that mean something at a real table. */
export const REAL_RULES: readonly HouseRuleName[] = [...RULE_NAMES, "taxFreeFirstHand", "seating", "scoring"];

export interface Evening {
  /** Calling a revolution shows that the cards are dealt, so it ends `between`. */
  phase: "names" | "draw" | "between" | "revolted" | "playing";
  /** Everyone who has come, in order. The recap knows them by their place here. */
  guests: readonly string[];
  here: readonly string[];
  /** The ranks in the hand under way, or else those that the last hand or the draw gave. Leavers stay in it. */
  ranks: readonly string[];
  /** For each who has missed a hand, how many ranked below them when they left. */
  fromBottom: ReadonlyMap<string, number>;
  placed: readonly string[];
  /** Left this hand with cards. They take its last places, so that nobody else's points change. */
  quit: readonly string[];
  revolution: { name: string; greater: boolean } | null;
  /** Who has the first lead of this hand, if it went by lot. */
  leader: string | null;
  rules: HouseRules;
  move: ChairMove;
  /** Each with the rules that it was played by. */
  hands: readonly (HandSummary & { rules: Rules })[];
}

const NO_HAND = { placed: [], quit: [], revolution: null, leader: null };
const UNBEGUN: Evening = {
  ...NO_HAND,
  phase: "names",
  guests: [],
  here: [],
  ranks: [],
  fromBottom: new Map(),
  rules: STANDARD_GAME,
  move: NO_MOVE,
  hands: [],
};

export function eveningOf(log: readonly Entry[]): Evening {
  return log.reduce((evening, entry) => endIfDecided(after(evening, entry)), UNBEGUN);
}

/** The log as if the name had been typed rightly from the start of this evening. */
function corrected(log: readonly Entry[], was: string, name: string): Entry[] {
  const start = log.findLastIndex(({ type }) => type === "restart");
  return log.map((entry, index) =>
    index > start && "name" in entry && isSameName(entry.name, was) ? { ...entry, name } : entry,
  );
}

export function renamed(log: readonly Entry[], was: string, name: string): Entry[] {
  return [...corrected(log, was, name), { type: "arrive", name, was }];
}

export function undone(log: readonly Entry[]): Entry[] {
  const [rest, last] = [log.slice(0, -1), log.at(-1)];
  return last?.type === "arrive" && last.was ? corrected(rest, last.name, last.was) : rest;
}

const isDealt = ({ phase }: Evening): boolean => phase === "revolted" || phase === "playing";

/** Those in this hand, or to be dealt into the next, by rank. Before the draw is over, as they sit. */
export function rankingOf(evening: Evening): readonly string[] {
  const { phase, ranks, here, fromBottom } = evening;
  if (phase === "names" || phase === "draw") return here;
  if (isDealt(evening)) return ranks;
  const arrivals = without(here, ranks).map((who) => ({ who, fromBottom: fromBottom.get(who) ?? null }));
  return nextRanking(only(ranks, here), arrivals);
}

/** The rules of this hand, or of the next. */
export function rulesNow({ rules, hands }: Evening): Rules {
  return rulesOfHand(rules, hands.length === 0);
}

/** The change that an entry makes to the house rules. The first releases logged two of them one by one. */
export function changeIn(entry: Entry): Partial<HouseRules> {
  if (entry.type === "seating") return { seating: entry.seating };
  if (entry.type === "scoring") return { scoring: entry.scoring };
  return entry.type === "rules" ? entry.rules : {};
}

/** Those who came after the deal. */
export function waitingIn(evening: Evening): string[] {
  return isDealt(evening) ? without(evening.here, without(evening.ranks, evening.quit)) : [];
}

/** Most points first. They are counted afresh, so scoring can be turned on late and cover the whole evening. */
export function scoresOf({ hands, rules: { scoring } }: Evening): { name: string; points: number }[] {
  const totals = new Map<string, number>();
  for (const { players, finished, revolution } of hands) {
    const order = [...players.keys()];
    const points = pointsByPlayer(scoring, revolution?.greater ? order.reverse() : order, finished);
    for (const [player, { name }] of players.entries())
      totals.set(name, (totals.get(name) ?? 0) + points[player]!);
  }
  return [...totals].map(([name, points]) => ({ name, points })).sort((a, b) => b.points - a.points);
}

function after(evening: Evening, entry: Entry): Evening {
  const { guests, here, placed, rules, move } = evening;
  const name = "name" in entry ? knownAs(entry.name, guests) : "";
  switch (entry.type) {
    case "arrive":
      return { ...evening, guests: [...new Set([...guests, name])], here: [...new Set([...here, name])] };
    case "leave": {
      const hasCards = isDealt(evening) && unplaced(evening).includes(name);
      return {
        ...evening,
        here: without(here, [name]),
        quit: hasCards ? [name, ...evening.quit] : evening.quit,
      };
    }
    case "draw":
      return { ...evening, phase: "draw" };
    case "skip-draw":
      return {
        ...evening,
        ...NO_HAND,
        phase: "between",
        ranks: here,
        move: stayingPut({ seated: here, clockwise: true }),
      };
    case "place":
      // Version 1 went on listing someone who had left during the draw, so its logs can name people who aren't playing.
      return evening.phase !== "between" && unplaced(evening).includes(name)
        ? { ...evening, placed: [...placed, name] }
        : evening;
    case "play": {
      const hand = dealt(evening);
      const playing = without(hand.ranks, hand.quit);
      const leader = entry.lot === undefined ? null : (playing[entry.lot] ?? null);
      return { ...hand, phase: "playing", leader, move: stayingPut(hand.move.to) };
    }
    case "revolution":
      return rankingOf(evening).includes(name) ? revolt(dealt(evening), name) : evening;
    case "rules":
    case "seating":
    case "scoring": {
      const changed = { ...rules, ...changeIn(entry) };
      // After a greater revolution too: turning round where they sit is the fewest moves there can be.
      const isAsked =
        evening.phase === "between" || (evening.phase === "revolted" && evening.revolution?.greater);
      const reseats = isAsked && changed.seating !== rules.seating;
      return {
        ...evening,
        rules: changed,
        move: reseats ? moveTo(changed.seating, move.from, evening.ranks) : move,
      };
    }
    case "restart":
      return { ...UNBEGUN, rules };
  }
}

function knownAs(typed: string, guests: readonly string[]): string {
  return guests.includes(typed) ? typed : (guests.find((guest) => isSameName(guest, typed)) ?? typed);
}

/** By the deal everyone has taken their chair, and whoever is away has missed a hand. */
function dealt(evening: Evening): Evening {
  if (isDealt(evening)) return evening;
  const ranks = rankingOf(evening);
  const away = without(evening.ranks, ranks).map(
    (name) => [name, fromBottomOf(evening.ranks, name)] as const,
  );
  const chairs = chairsAfter(evening.move, ranks);
  return {
    ...evening,
    ranks,
    fromBottom: new Map([...evening.fromBottom, ...away]),
    move: stayingPut({ ...chairs, seated: only(chairs.seated, ranks) }),
  };
}

function revolt(evening: Evening, name: string): Evening {
  const { ranks, rules, move } = evening;
  const greater = isGreaterRevolution(ranks.indexOf(name), ranks.length);
  const revolted: Evening = { ...evening, phase: "revolted", revolution: { name, greater } };
  if (!greater) return revolted;
  const reversed = ranks.toReversed();
  return {
    ...revolted,
    ranks: reversed,
    move: { from: move.to, to: reseatReversed(rules.seating, move.to, reversed) },
  };
}

function unplaced(evening: Evening): string[] {
  return without(rankingOf(evening), [...evening.placed, ...evening.quit]);
}

/** Ends the draw or the hand once only one person is left to place. */
function endIfDecided(evening: Evening): Evening {
  const { phase, placed, quit, here, rules, hands } = evening;
  if (phase === "names" || phase === "between" || unplaced(evening).length > 1) return evening;

  const finished = [...placed, ...unplaced(evening), ...quit];
  // A hand that everyone walked out of decides nothing.
  const wasPlayed = phase === "playing" && placed.length > 0;
  const outcome = { rules, order: evening.ranks, finished };
  const ranks = phase === "draw" ? only(finished, here) : wasPlayed ? ranksAfter(outcome) : evening.ranks;
  const chairs = phase === "draw" ? { seated: here, clockwise: true } : evening.move.to;
  return {
    ...evening,
    ...NO_HAND,
    phase: "between",
    ranks,
    move: moveTo(rules.seating, { ...chairs, seated: only(chairs.seated, here) }, ranks),
    hands: wasPlayed
      ? [...hands, { ...summarise(evening, finished, fallenIn(outcome)), rules: rulesNow(evening) }]
      : hands,
  };
}

function moveTo(seating: Seating, from: Chairs<string>, ranks: readonly string[]): ChairMove {
  return from.seated.length === 0
    ? stayingPut(from)
    : { from, to: reseat(seating, from, only(ranks, from.seated)) };
}

function summarise(
  { ranks, revolution, hands, guests }: Evening,
  finished: string[],
  fallen?: string,
): HandSummary {
  const players = revolution?.greater ? ranks.toReversed() : ranks;
  return {
    number: hands.length + 1,
    players: players.map((name) => ({ id: guests.indexOf(name), name })),
    finished: finished.map((name) => players.indexOf(name)),
    ...(fallen !== undefined && { fallen: players.indexOf(fallen) }),
    revolution: revolution && { player: players.indexOf(revolution.name), greater: revolution.greater },
    points: null,
  };
}

function only(names: readonly string[], kept: readonly string[]): string[] {
  return names.filter((name) => kept.includes(name));
}

function without(names: readonly string[], gone: readonly string[]): string[] {
  return names.filter((name) => !gone.includes(name));
}
