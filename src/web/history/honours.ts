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
 * One honour for each person, with as few alike as the facts allow: champions first, then the rest in the order given.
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
  const others = fortunes.map((fortune) => given.get(fortune)!).filter(({ kind }) => kind !== "champion");
  return [...champions!, ...others];
}

/** A champion wears the crown, however the last hand went. The others wear the rank that they ended on. */
export function dressOf({ fortune, kind }: Honour): Role {
  const { place, players } = fortune.results.at(-1)!;
  return roleAt(kind === "champion" ? 0 : place - 1, players);
}
