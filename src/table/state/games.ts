import type { HouseRules } from "../../rules/house-rules.ts";
import type { PlaceInGame } from "./summary.ts";
import type { PersonId, Table } from "./table.ts";

export interface Standing {
  readonly person: PersonId;
  name: string;
  points: number;
  /** How many of the game's hands they have finished. */
  hands: number;
}

/** A scored run of hands. Whoever was dealt into one stays in its standings, whatever becomes of them. */
export interface Game {
  /** Counted from 1. */
  readonly number: number;
  /** As they were when it began, but for `hands`, its length, which can change while it runs. */
  readonly rules: HouseRules;
  handsPlayed: number;
  readonly standings: Standing[];
  /** The number of the table's hand in or after which it was closed for good. */
  closedIn: number | null;
}

export type GameState = "playing" | "played-out" | "ended-early";

export function stateOf({ handsPlayed, rules, closedIn }: Game): GameState {
  if (handsPlayed >= rules.hands) return "played-out";
  return closedIn === null ? "playing" : "ended-early";
}

/** A game that has been played out stays open until the next deal or change of rules. */
export function openGame({ games }: Table): Game | undefined {
  return games.at(-1)?.closedIn === null ? games.at(-1) : undefined;
}

export function runningGame(table: Table): Game | undefined {
  const game = openGame(table);
  return game && stateOf(game) === "playing" ? game : undefined;
}

/**
 * The game that ended with the latest finished hand: played out by it, or ended during it or in the break after it.
 * Like that hand's result, it stays through the next one.
 */
export function endedGame({ games, lastHand }: Table): Game | undefined {
  return games.findLast((game) =>
    game.closedIn === null ? stateOf(game) === "played-out" : game.closedIn === lastHand?.number,
  );
}

/** Which hand of which game the present or last one is, if it counts in any. */
export function placeInGame(table: Table): Omit<PlaceInGame, "winners"> | null {
  const over = table.hand === null || table.hand.state.phase === "over";
  const game = over
    ? table.games.find(({ number }) => number === table.hand?.game?.number)
    : runningGame(table);
  if (!game) return null;
  return { number: game.number, hand: game.handsPlayed + (over ? 0 : 1), hands: game.rules.hands };
}

/** Whoever has the most points. A tie is shared. */
function leaders(standings: readonly Standing[]): Standing[] {
  const best = Math.max(...standings.map(({ points }) => points));
  return standings.filter(({ points }) => points === best);
}

/** Null while the game runs. */
export function winnersOf(game: Game): PersonId[] | null {
  if (stateOf(game) === "playing") return null;
  return leaders(game.standings.filter(({ hands }) => hands > 0))
    .map(({ person }) => person)
    .sort((a, b) => a - b);
}

/** Whether this change of rules would cut short a game in which points have been won. Pages ask first. */
export function endsGame(game: Game | undefined, { scoring, hands }: Partial<HouseRules>): boolean {
  if (!game || game.handsPlayed === 0 || stateOf(game) !== "playing") return false;
  return (
    (scoring ?? game.rules.scoring) !== game.rules.scoring || (hands ?? game.rules.hands) <= game.handsPlayed
  );
}
