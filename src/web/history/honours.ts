import { type Role, roleAt } from "../../rules/roles.ts";
import type { PersonId } from "../../table/state/table.ts";
import { type Fortune, type Result, unbrokenRuns } from "./evening.ts";

/** How much of something a person has to show. Nought or less earns nothing. */
type Measure = (results: readonly Result[], gamesWon: number) => number;

const times =
  (holds: (result: Result) => boolean): Measure =>
  (results) =>
    results.filter(holds).length;
const most = (figures: number[]): number => figures.reduce((a, b) => Math.max(a, b), 0);
const isFirst = ({ place }: Result): boolean => place === 1;
const isLast = ({ place, players }: Result): boolean => place === players;

/** In order of glory. A `best` goes only to someone whom nobody outdid in it; the others to anyone who has it to show. */
const HONOURS = {
  champion: { best: false, measure: (_, gamesWon) => gamesWon },
  reign: {
    best: true,
    measure: (results) => most(unbrokenRuns(results.filter(isFirst)).map((run) => run.length)),
  },
  revolution: { best: false, measure: times(({ calledRevolution }) => calledRevolution) },
  climb: { best: true, measure: (results) => most(results.map(({ climb }) => climb)) },
  crown: { best: false, measure: times(isFirst) },
  second: { best: true, measure: times((result) => result.place === 2 && !isLast(result)) },
  fall: { best: true, measure: (results) => most(results.map(({ climb }) => -climb)) },
  last: { best: true, measure: times(isLast) },
  merchant: { best: true, measure: times(({ place, players }) => roleAt(place - 1, players) === "merchant") },
  rise: { best: false, measure: times(({ climb }) => climb > 0) },
  steady: { best: false, measure: times(({ climb }) => climb === 0) },
  neverLast: { best: false, measure: (results) => (results.some(isLast) ? 0 : results.length) },
  loyal: { best: false, measure: (results) => results.length },
} satisfies Record<string, { best: boolean; measure: Measure }>;

export interface Honour {
  fortune: Fortune;
  kind: keyof typeof HONOURS;
  count: number;
}

/**
 * One honour for each person, in the order given, with as few alike as the facts allow.
 * `winners` has a person once for each scored game that they won.
 */
export function honoursOf(fortunes: readonly Fortune[], winners: readonly PersonId[]): Honour[] {
  const earned = Object.entries(HONOURS).map(([kind, { best, measure }]) => {
    const claims = fortunes
      .map((fortune): Honour => {
        const count = (measure as Measure)(fortune.results, winners.filter((id) => id === fortune.id).length);
        return { fortune, kind: kind as Honour["kind"], count };
      })
      .sort((a, b) => b.count - a.count);
    return claims.filter(({ count }) => count >= Math.max(1, best ? claims[0]!.count : 0));
  });
  const given = new Map<Fortune, Honour>();
  const give = (honour: Honour | undefined): unknown => honour && given.set(honour.fortune, honour);
  const isOpen = ({ fortune }: Honour): boolean => !given.has(fortune);
  // Every champion is named. Then each honour goes out once, and only then again. Mere loyalty comes last.
  const [champions, ...rest] = earned;
  champions!.forEach(give);
  for (const claims of rest.slice(0, -1)) give(claims.find(isOpen));
  for (const claims of rest) claims.filter(isOpen).forEach(give);
  return fortunes.map((fortune) => given.get(fortune)!);
}

/**
 * Honours as they are shown. A champion comes first and wears the crown. The others are placed and dressed as at the
 * last coronation: by the `standings` of a game that has just ended, or else by their last hand.
 */
export function rollOf(
  honours: readonly Honour[],
  standings: readonly PersonId[],
): (Honour & { role: Role })[] {
  const standing = ({ fortune }: Honour): number => standings.indexOf(fortune.id);
  const order = (honour: Honour): number =>
    honour.kind === "champion" ? -1 : standing(honour) < 0 ? standings.length : standing(honour);
  return honours
    .toSorted((a, b) => order(a) - order(b))
    .map((honour) => {
      const { place, players } = honour.fortune.results.at(-1)!;
      const [rank, count] =
        standing(honour) < 0 ? [place - 1, players] : [standing(honour), standings.length];
      return { ...honour, role: roleAt(honour.kind === "champion" ? 0 : rank, count) };
    });
}
