import { type Role, roleAt } from "../../rules/roles.ts";
import type { Feats, HandSummary } from "../../table/state/summary.ts";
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

/** How someone stands, beyond their places. */
interface Station {
  isChampion: boolean;
  earlierWins: number;
  /** For each hand that recorded them. */
  feats: Feats[];
}

/** How much of something a person has to show. Nought or less earns nothing. */
type Measure = (results: readonly Result[], station: Station) => number;

const times =
  (holds: (result: Result) => boolean): Measure =>
  (results) =>
    results.filter(holds).length;
const most = (figures: number[]): number => figures.reduce((a, b) => Math.max(a, b), 0);
const isFirst = ({ place }: Result): boolean => place === 1;
const isLast = ({ wentOut, players }: Result): boolean => wentOut === players;

/** In order of glory. None of them is for doing badly, and everyone has one of the last two to show. */
const HONOURS = {
  champion: (_, { isChampion, earlierWins }) => (isChampion ? 1 + earlierWins : 0),
  winner: (_, { earlierWins }) => earlierWins,
  reign: (results) =>
    most(unbrokenRuns(results.filter(isFirst)).map((run) => (run.length > 1 ? run.length : 0))),
  crown: times(isFirst),
  revolution: times(({ calledRevolution }) => calledRevolution),
  climb: (results) => most(results.map(({ climb }) => climb)),
  second: times((result) => result.wentOut === 2 && !isLast(result)),
  bigSet: (_, { feats }) => most(feats.map(({ biggestSet }) => (biggestSet > 2 ? biggestSet : 0))),
  rounds: (_, { feats }) => feats.reduce((sum, { roundsWon }) => sum + roundsWon, 0),
  merchant: times(({ place, players }) => roleAt(place - 1, players) === "merchant"),
  cleared: times((result) => !isLast(result)),
  stayed: (results) => Number(results.some(isLast)),
} satisfies Record<string, Measure>;

type Kind = keyof typeof HONOURS;
const KINDS = Object.keys(HONOURS) as Kind[];

export interface Honour {
  fortune: Fortune;
  role: Role;
  kind: Kind;
  count: number;
}

/**
 * One honour for each player, with as few alike as the facts allow. People come before bots, in the list and in the pick
 * of honours. Within that they are placed and dressed as at the last coronation, and the rest follow as Merchants.
 */
export function honoursOf(hands: readonly HandSummary[], { scores, earlierWinners }: Tally): Honour[] {
  const court = courtOf(hands.at(-1)!, scores);
  const chairOf = ({ id }: Fortune): number => {
    const chair = court.findIndex((courtier) => courtier.id === id);
    return chair < 0 ? court.length : chair;
  };
  const fortunes = fortunesOf(hands).sort((a, b) => chairOf(a) - chairOf(b));
  function claimsOf(fortune: Fortune): Honour[] {
    const role = court[chairOf(fortune)]?.role ?? "merchant";
    const station: Station = {
      isChampion: scores.length > 0 && role === "greater-dalmuti",
      earlierWins: earlierWinners.filter((id) => id === fortune.id).length,
      feats: hands.flatMap(
        ({ players, feats }) => feats?.[players.findIndex(({ id }) => id === fortune.id)] ?? [],
      ),
    };
    return KINDS.map((kind) => ({
      fortune,
      role,
      kind,
      count: (HONOURS[kind] as Measure)(fortune.results, station),
    }));
  }
  return [fortunes.filter(({ bot }) => !bot), fortunes.filter(({ bot }) => bot)].flatMap((company) => {
    const given = shareOut(company.flatMap(claimsOf).filter(({ count }) => count > 0));
    return company.map((fortune) => given.get(fortune)!);
  });
}

/** Every winner of a game is named. Then the honours go round, each to one person at a time. */
function shareOut(claims: Honour[]): Map<Fortune, Honour> {
  const given = new Map<Fortune, Honour>();
  const open = (wanted: Kind): Honour[] =>
    claims
      .filter(({ kind, fortune }) => kind === wanted && !given.has(fortune))
      .sort((a, b) => b.count - a.count);
  function give(kinds: Kind[], atMost?: number): void {
    for (const kind of kinds)
      for (const honour of open(kind).slice(0, atMost)) given.set(honour.fortune, honour);
  }
  give(["champion", "winner"]);
  for (const _ of new Set(claims.map(({ fortune }) => fortune))) give(KINDS, 1);
  return given;
}
