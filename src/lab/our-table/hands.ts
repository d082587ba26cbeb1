import type { Player } from "../../rules/numbers.ts";
import { RULE_NAMES, type Rules, rulesOf } from "../../rules/options.ts";
import { sumOf } from "../estimates.ts";
import { type Share, shareOfRun } from "./share.ts";

/** A finished hand, of which real cards leave no more than this. */
export interface Outcome {
  /** Names, by rank at the deal. */
  players: readonly string[];
  rules?: Partial<Rules>;
  finished: readonly Player[];
}

/** The hands that so many played by the same rules. */
export interface Setting {
  players: number;
  rules: Rules;
  hands: number;
  /** `[i][j]` counts the times that rank `i` at the deal finished in place `j`. */
  transitions: number[][];
}

export interface Person {
  name: string;
  hands: number;
  wins: number;
  /** Hands dealt to them as Greater Dalmuti, and how many of those they won. */
  thrones: number;
  kept: number;
  /** From 1, the best. */
  meanPlace: number;
}

export interface OurHands {
  hands: number;
  /** The hands that were won by whoever was Greater Dalmuti at the deal. */
  kept: number;
  keepsThrone: Share;
  /** That share if every player had the same chance. */
  luck: number;
  /** Both with the most hands first. */
  settings: Setting[];
  people: Person[];
}

/** How many of each a summary shows. */
export const MOST_PEOPLE = 24;
export const MOST_SETTINGS = 4;

const isKept = ({ finished }: Outcome): boolean => finished[0] === 0;

/** Sums up one or more hands, in the order in which they were played. */
export function ourHands(outcomes: readonly Outcome[]): OurHands {
  const hands = outcomes.length;
  const settings = settingsOf(outcomes);
  return {
    hands,
    kept: outcomes.filter(isKept).length,
    keepsThrone: shareOfRun(outcomes.map(isKept)),
    luck: sumOf(settings.map((setting) => setting.hands / setting.players)) / hands,
    settings,
    people: peopleIn(outcomes),
  };
}

function settingsOf(outcomes: readonly Outcome[]): Setting[] {
  const settings = new Map<string, Setting>();
  for (const { finished, ...outcome } of outcomes) {
    const players = finished.length;
    const rules = rulesOf(outcome.rules ?? {});
    const key = String([players, ...RULE_NAMES.map((name) => rules[name])]);
    if (!settings.has(key))
      settings.set(key, { players, rules, hands: 0, transitions: finished.map(() => finished.map(() => 0)) });
    const setting = settings.get(key)!;
    setting.hands++;
    for (const [place, rank] of finished.entries()) setting.transitions[rank]![place]!++;
  }
  return [...settings.values()].sort((a, b) => b.hands - a.hands);
}

function peopleIn(outcomes: readonly Outcome[]): Person[] {
  const people = new Map<string, Omit<Person, "meanPlace"> & { places: number }>();
  for (const { players, finished } of outcomes) {
    for (const [place, player] of finished.entries()) {
      const name = players[player]!.normalize().trim();
      if (!people.has(name)) people.set(name, { name, hands: 0, wins: 0, thrones: 0, kept: 0, places: 0 });
      const person = people.get(name)!;
      person.hands++;
      person.places += place + 1;
      if (place === 0) person.wins++;
      if (player === 0) person.thrones++;
      if (place === 0 && player === 0) person.kept++;
    }
  }
  return [...people.values()]
    .map(({ places, ...person }) => ({ ...person, meanPlace: places / person.hands }))
    .sort((a, b) => b.hands - a.hands || a.meanPlace - b.meanPlace);
}
