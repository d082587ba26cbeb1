import type { LogLine } from "../../rules/log.ts";
import type { Card, Player, Rank } from "../../rules/numbers.ts";
import type { Rules } from "../../rules/options.ts";
import type { Chairs } from "../../rules/seating.ts";
import type { View } from "../../rules/view.ts";
import type { Ending } from "../state/ending.ts";
import type { Game, GameState } from "../state/games.ts";
import type { Loss, Notice } from "../state/notices.ts";
import type { Stage } from "../state/prompt.ts";
import type { Settings, TableRules } from "../state/settings.ts";
import type { HandSummary, PlaceInGame } from "../state/summary.ts";
import type { BotKind, Person, PersonId } from "../state/table.ts";
import { type ChatLine, type Decree, withLine } from "../state/talk.ts";

/** All that one device may know of a table. Only `you` differs from one device to another. */
export interface TableView {
  seq: number;
  /** The table's clock when this was sent. Measure its deadlines from here, not by the device's clock. */
  now: number;
  stage: Stage;
  prompt: string;
  /** Who has yet to answer the prompt. */
  waitingFor: PersonId[];
  /** When the turn timer runs out, if there is one. */
  timeUpAt: number | null;
  /** While a program is waited for: when a bot of the table's would answer, so that people can follow. */
  botsMoveAt?: number;
  room: RoomView;
  chat: ChatLine[];
  /** The present or last hand. Null in the lobby. */
  hand: HandView | null;
  you: OwnView;
}

/** A table from its first deal on. */
export interface DealtView extends TableView {
  stage: Exclude<Stage, "lobby">;
  hand: HandView;
}

export interface PersonView {
  id: PersonId;
  name: string;
  face: number;
  bot: BotKind | null;
  status: Person["status"];
  away: boolean;
  /** A bot is playing for this human or program. */
  covered: boolean;
  /** When a bot will start to, if they stay away. */
  coverAt: number | null;
  /** While they miss hands: how many ranked below them when they left. They come back no higher than that. */
  fromBottom: number | null;
}

export interface RoomView {
  /** Includes everyone in `hand.seats`, even those who have left. */
  people: PersonView[];
  /** Who has the host's controls. */
  host: PersonId | null;
  /** The host for whom they stand in, who gets the controls back on returning. */
  awayHost: PersonId | null;
  settings: Settings;
  locked: boolean;
  paused: boolean;
  /** The table has stood empty, and waits for those who are away until someone says `play-on`. */
  held: boolean;
  /** Who is away with nobody playing for them, from this hand or, in a break, from the next. */
  missing: PersonId[];
  /** Changes of house rules that wait for this hand to end. */
  queuedRules: Partial<TableRules>;
  /** In a break: the hand that `lineup` would begin, whose cards are in `you.next`. */
  nextDeal: { rules: Rules; cardCounts: number[]; faceDown: boolean } | null;
  ending: Ending | null;
  /** The number of this evening's first hand. */
  firstHand: number;
  /** The latest finished hand. It stays through the next one. */
  lastHand: HandSummary | null;
  /** Scored games, oldest first. */
  games: GameView[];
  /** The one that ended with `lastHand`, whether played out or cut short. It too stays through the next hand. */
  endedGame: GameView | null;
  /** Where the present or last hand stands in its game. Null unless it is scored. */
  placeInGame: Omit<PlaceInGame, "winners"> | null;
  /** Who may issue a decree now, under that house rule, and the one that stands. */
  ruler: PersonId | null;
  decree: Decree | null;
  notices: Notice[];
  /** Who would be dealt in next: by rank once a hand is over, unranked in the lobby. Anyone else watches. */
  lineup: PersonId[];
  /** Where those in the present or last hand sit. */
  chairs: Chairs<PersonId>;
}

/** Its standings are in order, best first. `winners` is null while it runs. */
export type GameView = Game & { state: GameState; winners: PersonId[] | null };

/** What stays the same through a hand. */
export interface DealView {
  number: number;
  rules: Rules;
  /** Who each player is. A player is their rank at the deal. */
  seats: PersonId[];
  /** In the first hand: each player's drawn card, then any drawn to break a tie. */
  draw: Card[][] | null;
}

export interface PlayView extends Pick<View, "order" | "cardCounts" | "finished" | "toBeat"> {
  /** Only ever grows. It holds no `tax` or `decline` move. */
  log: LogLine[];
  /** By player, once a scored hand is over. */
  points: number[] | null;
}

export type HandView = DealView & PlayView;

/** What one person alone may know. */
export interface SeatView {
  /** Null for a spectator, a shared screen, or someone who has left. */
  id: PersonId | null;
  /** Null unless dealt into this hand. */
  player: Player | null;
  /** Ascending. */
  cards: Card[];
  tax: View["tax"];
  /** Ready may be answered with a revolution. */
  canCallRevolution: boolean;
  /** In a break: the same for the hand to come, once its cards are face up. */
  next?: { cards: Card[]; canCallRevolution: boolean };
}

/** What joining would bring. */
export interface Door {
  barred: "locked" | "table-full" | null;
  /** This device has asked to be let in. */
  knocking: boolean;
  /** The name under which this device left, if it did. */
  returning: string | null;
  /** Their cards are still in the hand that is being played. */
  stillDealt: boolean;
  /** In the next deal, as things stand. Null for watching until a seat is free. In the lobby, the draw will rank. */
  place: { rank: Rank; players: number } | null;
}

/** What one device may know: the seat of its first person, who is the host if the host is on it, and more. */
export interface OwnView extends SeatView {
  /** The other people on this device. */
  others: SeatView[];
  /** The seats that this device has asked for. One that is `promised` comes when the hand is over at the latest. */
  claiming: { person: PersonId; promised: boolean; beingAsked: boolean }[];
  /** Seats that this device has lost, and that a `claim` takes back at once. */
  lent: PersonId[];
  /** Requests for a seat that you may answer. `from` is who already sits at the device that asks. */
  claims: { id: number; person: PersonId; from: PersonId[] }[];
  /** Requests to be let in that you may answer. */
  knocks: { id: number; name: string | null }[];
  /** To own the table is to be able to give the host's role away, and to delete it. */
  may: { own: boolean; remove: boolean; playOn: boolean };
  lost: Loss | null;
  /** Null once seated, and for a shared screen. */
  door: Door | null;
}

/** All that a device is told of a table that it is kept out of. */
export interface Outside {
  why: "locked" | "removed";
  /** How its request to come in stands. It is `barred` from making one if both reasons hold. */
  request: "none" | "waiting" | "denied" | "barred";
}

/** The table as each person on this device sees it. For a device with no seat, that is the one view. */
export function viewsOnDevice<Seen extends TableView>(view: Seen): Seen[] {
  const { others, id, player, cards, tax, canCallRevolution, next, ...device } = view.you;
  if (others.length === 0) return [view];
  const seats = [{ id, player, cards, tax, canCallRevolution, next }, ...others];
  return seats.map((seat) => ({
    ...view,
    you: { ...device, ...seat, others: seats.filter((other) => other !== seat) },
  }));
}

/** A view without the parts that the browser already has. */
export interface Update extends Omit<TableView, "room" | "chat" | "hand" | "you"> {
  you?: OwnView;
  room?: RoomView;
  /** The whole chat, or else what has been `said` since the last update. */
  chat?: ChatLine[];
  said?: ChatLine[];
  deal?: DealView;
  /** Its `log` holds the lines from `logFrom` on. */
  play: (PlayView & { logFrom: number }) | null;
}

/** The first update on a connection is whole, and needs no earlier view. */
export function applyUpdate(view: TableView | null, update: Update): TableView {
  const { room = view!.room, chat: before = view!.chat, you = view!.you, said, deal, play, ...rest } = update;
  const chat = said?.reduce(withLine, before) ?? before;
  if (play === null) return { ...rest, room, chat, you, hand: null };
  const { logFrom, log, ...state } = play;
  const earlier = logFrom === 0 ? [] : view!.hand!.log.slice(0, logFrom);
  return {
    ...rest,
    room,
    chat,
    you,
    hand: { ...(deal ?? view!.hand!), ...state, log: [...earlier, ...log] },
  };
}
