import { type HouseRules, STANDARD_GAME } from "../../rules/house-rules.ts";
import { pointsByPlayer } from "../../rules/scoring.ts";
import { openGame, runningGame, winnersOf } from "../state/games.ts";
import { personById } from "../state/people.ts";
import { houseRulesOf } from "../state/settings.ts";
import type { PersonId, Table, TableHand } from "../state/table.ts";

/** Older results stay in the summaries of their last hands. */
const GAMES_KEPT = 20;

export function beginGame(table: Table, rules: HouseRules): void {
  closeGame(table);
  const number = (table.games.at(-1)?.number ?? 0) + 1;
  const game = {
    number,
    rules: { ...STANDARD_GAME, ...rules },
    handsPlayed: 0,
    standings: [],
    closedIn: null,
  };
  table.games = [...table.games, game].slice(-GAMES_KEPT);
}

/** A game that never finished a hand leaves no trace. */
export function closeGame(table: Table): void {
  const game = openGame(table);
  if (game?.handsPlayed === 0) table.games.pop();
  else if (game) game.closedIn = table.hand!.number;
}

export function changeGame(table: Table, { scoring, hands }: Partial<HouseRules>): void {
  const game = openGame(table);
  if (!game) return;
  if (scoring !== undefined && scoring !== game.rules.scoring) closeGame(table);
  else if (hands !== undefined) game.rules.hands = Math.max(hands, game.handsPlayed);
}

/** Enters those who are about to be dealt in. The first release's logs don't say when a game begins. */
export function enterGame(table: Table, seats: readonly PersonId[]): void {
  if (table.settings.scoring === "none") return;
  if (!runningGame(table)) beginGame(table, houseRulesOf(table.settings));
  const { standings } = runningGame(table)!;
  for (const person of seats) {
    if (standings.some((standing) => standing.person === person)) continue;
    standings.push({ person, name: personById(table, person)!.name, points: 0, hands: 0 });
  }
}

export function scoreHand(table: Table, hand: TableHand): void {
  const game = runningGame(table);
  if (!game) return;
  hand.points = pointsByPlayer(game.rules.scoring, hand.state.order, hand.state.finished);
  for (const [player, id] of hand.seats.entries()) {
    const standing = game.standings.find(({ person }) => person === id)!;
    standing.points += hand.points[player]!;
    standing.hands++;
  }
  game.handsPlayed++;
  if (table.evening.last === hand.number) game.rules.hands = game.handsPlayed;
  hand.game = {
    number: game.number,
    hand: game.handsPlayed,
    hands: game.rules.hands,
    winners: winnersOf(game),
  };
}
