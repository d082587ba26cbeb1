import { type Role, roleAt } from "../../rules/roles.ts";
import type { HandSummary } from "../../table/state/summary.ts";
import type { PersonId } from "../../table/state/table.ts";
import type { RoomView } from "../../table/wire/view.ts";
import { courtOf, finalScores, type Score } from "../standings/court.ts";
import { type Fortune, fortunesOf, type Result, unbrokenRuns } from "./evening.ts";

/** What scored games add to an evening. */
export interface Tally {
  /** Of the game that ended with the last hand, best first. Empty if none did. */
  scores: readonly Score[];
  /** A person once for each game that they won before that. */
  earlierWinners: readonly PersonId[];
}

export function tallyOf({ games, endedGame }: RoomView): Tally {
  const earlier = games.filter(({ number }) => number !== endedGame?.number);
  return { scores: finalScores(endedGame), earlierWinners: earlier.flatMap(({ winners }) => winners ?? []) };
}

/** How someone stands, beyond their hands. */
interface Station {
  role: Role;
  isChampion: boolean;
  earlierWins: number;
}

/** How much of something a person has to show. Nought or less earns nothing. */
type Measure = (results: readonly Result[], station: Station) => number;

const times =
  (holds: (result: Result) => boolean): Measure =>
  (results) =>
    results.filter(holds).length;
const most = (figures: number[]): number => figures.reduce((a, b) => Math.max(a, b), 0);
const isFirst = ({ place }: Result): boolean => place === 1;
const isLast = ({ place, players }: Result): boolean => place === players;

/** In order of glory. A `best` goes only to someone whom nobody outdid in it; the others to anyone who has it to show. */
const HONOURS = {
  champion: { best: false, measure: (_, { isChampion, earlierWins }) => (isChampion ? 1 + earlierWins : 0) },
  winner: { best: false, measure: (_, { earlierWins }) => earlierWins },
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
  neverLast: {
    best: false,
    measure: (results, { role }) => (role === "greater-peon" || results.some(isLast) ? 0 : results.length),
  },
  loyal: { best: false, measure: (results) => results.length },
} satisfies Record<string, { best: boolean; measure: Measure }>;

export interface Honour {
  fortune: Fortune;
  role: Role;
  kind: keyof typeof HONOURS;
  count: number;
}

/**
 * One honour for each person, with as few alike as the facts allow. People are placed and dressed as at the last
 * coronation, and those who had no part in it follow as Merchants.
 */
export function honoursOf(hands: readonly HandSummary[], { scores, earlierWinners }: Tally): Honour[] {
  const court = courtOf(hands.at(-1)!, scores);
  const chairOf = ({ id }: Fortune): number => {
    const chair = court.findIndex((courtier) => courtier.id === id);
    return chair < 0 ? court.length : chair;
  };
  const fortunes = fortunesOf(hands).sort((a, b) => chairOf(a) - chairOf(b));
  function stationOf(fortune: Fortune): Station {
    const role = court[chairOf(fortune)]?.role ?? "merchant";
    const earlierWins = earlierWinners.filter((id) => id === fortune.id).length;
    return { role, isChampion: scores.length > 0 && role === "greater-dalmuti", earlierWins };
  }
  const earned = Object.entries(HONOURS).map(([kind, { best, measure }]) => {
    const claims = fortunes
      .map((fortune): Honour => {
        const station = stationOf(fortune);
        const count = (measure as Measure)(fortune.results, station);
        return { fortune, role: station.role, kind: kind as Honour["kind"], count };
      })
      .sort((a, b) => b.count - a.count);
    return claims.filter(({ count }) => count >= Math.max(1, best ? claims[0]!.count : 0));
  });
  const given = new Map<Fortune, Honour>();
  const give = (honour: Honour | undefined): unknown => honour && given.set(honour.fortune, honour);
  const isOpen = ({ fortune }: Honour): boolean => !given.has(fortune);
  // Every winner of a game is named. Then each honour goes out once, and only then again. Mere loyalty comes last.
  const [champions, winners, ...rest] = earned;
  champions!.forEach(give);
  winners!.filter(isOpen).forEach(give);
  for (const claims of rest.slice(0, -1)) give(claims.find(isOpen));
  for (const claims of rest) claims.filter(isOpen).forEach(give);
  return fortunes.map((fortune) => given.get(fortune)!);
}
