import { withNewcomer } from "../../rules/ranking.ts";
import { isGreaterRevolution } from "../../rules/revolution.ts";
import { pointsFor, type Scoring } from "../../rules/scoring.ts";
import { type Chairs, reseat, reseatReversed, type Seating } from "../../rules/seating.ts";
import type { HandSummary } from "../../table/state/summary.ts";

/** Something that happened at the real table. Undo takes the last one back. People are known by name. */
export type Entry =
  | { type: "arrive" | "leave" | "revolution"; name: string }
  /** The next best in the opening draw, or the next to go out. */
  | { type: "place"; name: string }
  | { type: "draw" | "skip-draw" | "play" | "restart" }
  | { type: "seating"; seating: Seating };

export interface Evening {
  phase: "names" | "draw" | "between" | "playing";
  /** Before the draw, the order in which people sit. */
  ranking: readonly string[];
  placed: readonly string[];
  /** Who called one in this hand, which has therefore been dealt. */
  revolution: { name: string; greater: boolean } | null;
  seating: Seating;
  chairs: Chairs<string>;
  /** Where people sat before the move that they are now asked to make. */
  chairsBefore: Chairs<string>;
  /** Arrived after the deal. */
  waiting: readonly string[];
  /** Have been given a chair since the last hand began. */
  newcomers: readonly string[];
  /** Went out and then left: their result still counts. */
  leaving: readonly string[];
  /** The ranks of those who left since the last hand, kept in case they are back for the next. */
  vacated: readonly { name: string; rank: number }[];
  hands: readonly HandSummary[];
  /** Everyone who has come, in order. The recap knows them by their place here. */
  guests: readonly string[];
}

const NO_CHAIRS = { seated: [], clockwise: true };
const UNBEGUN: Evening = {
  phase: "names",
  ranking: [],
  placed: [],
  revolution: null,
  seating: "standard",
  chairs: NO_CHAIRS,
  chairsBefore: NO_CHAIRS,
  waiting: [],
  newcomers: [],
  leaving: [],
  vacated: [],
  hands: [],
  guests: [],
};

/** Points are counted afresh, so scoring can be turned on late and cover the whole evening. */
export function eveningOf(log: readonly Entry[], scoring: Scoring): Evening {
  return log.reduce((evening, entry) => after(evening, entry, scoring), UNBEGUN);
}

/** Those who will be dealt in next. */
export function present({ ranking, waiting, leaving }: Evening): string[] {
  return [...ranking.filter((name) => !leaving.includes(name)), ...waiting];
}

function after(evening: Evening, entry: Entry, scoring: Scoring): Evening {
  const { ranking, chairs, seating } = evening;
  switch (entry.type) {
    case "arrive":
      return arrive({ ...evening, guests: [...evening.guests, entry.name] }, entry.name);
    case "restart":
      return { ...UNBEGUN, seating };
    case "leave":
      return finishIfDecided(leave(evening, entry.name), scoring);
    case "draw":
      return { ...evening, phase: "draw", newcomers: [] };
    case "skip-draw":
      return { ...evening, phase: "between", placed: [] };
    case "place":
      return finishIfDecided({ ...evening, placed: [...evening.placed, entry.name] }, scoring);
    case "play":
      return { ...evening, phase: "playing", chairsBefore: chairs, vacated: [] };
    case "revolution": {
      const revolution = {
        name: entry.name,
        greater: isGreaterRevolution(ranking.indexOf(entry.name), ranking.length),
      };
      if (!revolution.greater) return { ...evening, revolution };
      const reversed = ranking.toReversed();
      return {
        ...evening,
        revolution,
        ranking: reversed,
        chairsBefore: chairs,
        chairs: reseatReversed(seating, chairs, reversed),
      };
    }
    case "seating":
      if (ranking.length === 0 || evening.phase !== "between") return { ...evening, seating: entry.seating };
      // After a greater revolution too: turning round where they sit is the fewest moves there can be.
      return {
        ...evening,
        seating: entry.seating,
        chairs: reseat(entry.seating, evening.chairsBefore, ranking),
      };
  }
}

function arrive(evening: Evening, name: string): Evening {
  if (evening.leaving.includes(name)) return { ...evening, leaving: without(evening.leaving, name) };
  if (evening.phase === "playing" || evening.revolution)
    return { ...evening, waiting: [...evening.waiting, name] };

  const kept =
    evening.phase === "names"
      ? evening.ranking.length
      : evening.vacated.findLast((left) => left.name === name)?.rank;
  const ranking =
    kept === undefined ? withNewcomer(evening.ranking, name) : evening.ranking.toSpliced(kept, 0, name);
  // A chair is pulled up next in turn after the person one rank above, so nobody else need move.
  const { seated, clockwise } = evening.chairs;
  const chair = seated.indexOf(ranking.at(ranking.indexOf(name) - 1)!) + (clockwise ? 1 : 0);
  const pullUp = (chairs: Chairs<string>): Chairs<string> => ({
    ...chairs,
    seated: chairs.seated.toSpliced(chair, 0, name),
  });
  return {
    ...evening,
    ranking,
    newcomers: [...evening.newcomers, name],
    chairs: pullUp(evening.chairs),
    chairsBefore: pullUp(evening.chairsBefore),
  };
}

function leave(evening: Evening, name: string): Evening {
  if (evening.waiting.includes(name)) return { ...evening, waiting: without(evening.waiting, name) };
  if (evening.placed.includes(name)) return { ...evening, leaving: [...evening.leaving, name] };
  const chairs = { ...evening.chairs, seated: without(evening.chairs.seated, name) };
  return {
    ...evening,
    ranking: without(evening.ranking, name),
    vacated: [...evening.vacated, { name, rank: evening.ranking.indexOf(name) }],
    chairs,
    chairsBefore: chairs,
  };
}

/** Ends the draw or the hand once only one person is left to place. */
function finishIfDecided(evening: Evening, scoring: Scoring): Evening {
  const rest = evening.ranking.filter((name) => !evening.placed.includes(name));
  if (rest.length > 1 || evening.phase === "names" || evening.phase === "between") return evening;

  const finished = [...evening.placed, ...rest];
  const stays = (name: string): boolean => !evening.leaving.includes(name);
  const ranking = finished.filter(stays);
  const chairsBefore = { ...evening.chairs, seated: evening.chairs.seated.filter(stays) };
  const wasPlayed = evening.phase === "playing" && finished.length > 1;
  return evening.waiting.reduce(arrive, {
    ...UNBEGUN,
    phase: "between",
    ranking,
    seating: evening.seating,
    guests: evening.guests,
    chairsBefore,
    chairs: ranking.length > 0 ? reseat(evening.seating, chairsBefore, ranking) : chairsBefore,
    vacated: evening.leaving.map((name) => ({ name, rank: finished.indexOf(name) })),
    hands: wasPlayed ? [...evening.hands, summarise(evening, finished, scoring)] : evening.hands,
  });
}

function summarise(
  { ranking, revolution, hands, guests }: Evening,
  finished: string[],
  scoring: Scoring,
): HandSummary {
  const dealt = revolution?.greater ? ranking.toReversed() : ranking;
  const points = pointsFor(scoring, ranking, finished);
  const caller = revolution ? dealt.indexOf(revolution.name) : -1;
  return {
    number: hands.length + 1,
    players: dealt.map((name) => ({ id: guests.indexOf(name), name })),
    finished: finished.map((name) => dealt.indexOf(name)),
    revolution: revolution && caller >= 0 ? { player: caller, greater: revolution.greater } : null,
    points: scoring === "none" ? null : dealt.map((name) => points[ranking.indexOf(name)]!),
  };
}

function without(names: readonly string[], gone: string): string[] {
  return names.filter((name) => name !== gone);
}
