import type { HandRecord } from "../../records/record.ts";
import type { Player } from "../../rules/numbers.ts";
import { fallenIn, withFallenLast } from "../../rules/ranking.ts";
import { type Revolution, revolutionIn } from "../../rules/revolution.ts";
import { personById } from "./people.ts";
import type { BotKind, PersonId, Table } from "./table.ts";

/** Someone as they were when a hand ended. Summaries from before 0.2.0 have only the id, and the name at the deal. */
export interface Participant {
  id: PersonId;
  name: string;
  face?: number;
  bot?: BotKind | null;
}

/** What one player did well in a hand, wherever they finished. */
export interface Feats {
  roundsWon: number;
  biggestSet: number;
}

/** What a recap needs to know of a finished hand. Players are indexes into `players`, as in a record. */
export interface HandSummary {
  number: number;
  /** By rank at the deal. */
  players: Participant[];
  /** The order of going out. */
  finished: Player[];
  /** The Greater Dalmuti who ranks last under the throne's fall. Left out if there is none. */
  fallen?: Player;
  revolution: Revolution | null;
  /** By player, if the hand was scored. */
  points: number[] | null;
  /** By player. Left out before 0.2.0, and with real cards. */
  feats?: Feats[];
  /** Left out unless the hand was scored, and by the first release. */
  game?: PlaceInGame;
}

/** A hand is the `hand`th of `hands` in the table's `number`th game. `winners` is null unless it was the last. */
export interface PlaceInGame {
  number: number;
  hand: number;
  hands: number;
  winners: PersonId[] | null;
}

/** A table forgets its earlier hands. Whoever runs it keeps these. */
export interface FinishedHand {
  summary: HandSummary;
  record: HandRecord;
}

/** Of the table's hand, which has just ended. */
export function summaryOf(table: Table): HandSummary {
  const { number, seats, state, points, game } = table.hand!;
  const players = seats.map((id) => {
    const { name, face, bot } = personById(table, id)!;
    return { id, name, face, bot };
  });
  const feats = seats.map((_, player) => {
    const own = table.hand!.log.filter((line) => "player" in line && line.player === player);
    return {
      roundsWon: own.filter(({ type }) => type === "won-round").length,
      biggestSet: Math.max(0, ...own.map((line) => (line.type === "play" ? line.cards.length : 0))),
    };
  });
  const revolution = revolutionIn(state.history, seats.length);
  const fallen = fallenIn(state);
  return {
    number,
    players,
    finished: state.finished,
    revolution,
    points,
    ...(fallen !== undefined && { fallen }),
    feats,
    ...(game && { game }),
  };
}

/** The players in the ranking that the hand left. */
export function ranksOf({ finished, fallen }: HandSummary): Player[] {
  return withFallenLast(finished, fallen);
}

/** The table's hand, once it is over. Its record takes the names that the summary has. */
export function finishedHand({ hand, lastHand }: Table): FinishedHand {
  const players = lastHand!.players.map(({ name }) => name);
  return { summary: lastHand!, record: { ...hand!.record, players } };
}
