/**
 * The rules of the game.
 * @module dalmuti
 */

export { type HandRecord, RECORD_FORMAT } from "./records/record.ts";
export { type Replay, replay } from "./records/replay.ts";
export { type Counts, cardsOf, countsOf, deckOf, JESTER, rankOfSet } from "./rules/cards.ts";
export { type Deal, type Draw, dealCards, drawForRanks } from "./rules/deal.ts";
export { copyHand, type Exchange, type Hand, type Phase, type Trade, waitingFor } from "./rules/hand.ts";
export { type IdleRule, idleRules, type Occasion } from "./rules/idle.ts";
export { checkMove, legalMoves, type Refusal, type RefusalCode } from "./rules/legality.ts";
export type { Lots } from "./rules/lots.ts";
export type { Call, Move, Offer, Play, Tax } from "./rules/moves.ts";
export type { Card, Player, Rank } from "./rules/numbers.ts";
export { MAX_PLAYERS, MIN_PLAYERS, type Rules, STANDARD_RULES, type Taxes } from "./rules/options.ts";
export { applyMove, startHand, tryMove } from "./rules/play.ts";
export { type Bot, playOut } from "./rules/playout.ts";
export { type Random, seededRandom } from "./rules/random.ts";
export { ranksAfter, withNewcomer } from "./rules/ranking.ts";
export { type Role, roleAt } from "./rules/roles.ts";
export { pointsFor, type Scoring } from "./rules/scoring.ts";
export { type Chairs, movers, reseat, reseatReversed, type Seating } from "./rules/seating.ts";
export { type View, viewOf } from "./rules/view.ts";
