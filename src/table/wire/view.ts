import type { Level } from "../../bots/levels.ts";
import type { LogLine } from "../../rules/log.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import type { Rules } from "../../rules/options.ts";
import type { Chairs } from "../../rules/seating.ts";
import type { View } from "../../rules/view.ts";
import type { Stage } from "../state/prompt.ts";
import type { Settings } from "../state/settings.ts";
import type { ChatLine, Person, PersonId, Score } from "../state/table.ts";

/** All that one browser may know of a table. Only `you` differs from one browser to another. */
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
  room: RoomView;
  chat: ChatLine[];
  /** The present or last hand. Null in the lobby. */
  hand: HandView | null;
  you: OwnView;
}

export interface PersonView {
  id: PersonId;
  name: string;
  bot: Level | null;
  status: Person["status"];
  away: boolean;
  /** A bot is playing for this human. */
  covered: boolean;
  /** When a bot will start to, if they stay away. */
  coverAt: number | null;
}

export interface RoomView {
  /** Includes everyone in `hand.seats`, even those who have left. */
  people: PersonView[];
  /** Who has the host's controls. */
  host: PersonId | null;
  /** They stand in for a host who is away, and who gets the controls back on returning. */
  hostStandsIn: boolean;
  settings: Settings;
  locked: boolean;
  paused: boolean;
  /** Who would be dealt in next: by rank once a hand is over, unranked in the lobby. Anyone else watches. */
  lineup: PersonId[];
  /** Where those in the present or last hand sit. */
  chairs: Chairs<PersonId>;
  /** Null unless scoring is on. `winners` is null until the last hand is over; the next deal starts afresh. */
  score: (Score & { winners: PersonId[] | null }) | null;
}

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

export interface OwnView {
  /** Null for a spectator, a shared screen, or someone who has left. */
  id: PersonId | null;
  /** Null unless dealt into this hand. */
  player: Player | null;
  /** Ascending. */
  cards: Card[];
  tax: View["tax"];
  /** Ready may be answered with a revolution. */
  canCallRevolution: boolean;
  /** The seat that this browser has asked for, until the request is answered. */
  claiming: PersonId | null;
  /** Requests for a seat that you may answer. */
  claims: { id: number; person: PersonId }[];
}

/** A view without the parts that the browser already has. */
export interface Update extends Omit<TableView, "room" | "chat" | "hand" | "you"> {
  you?: OwnView;
  room?: RoomView;
  chat?: ChatLine[];
  deal?: DealView;
  /** Its `log` holds the lines from `logFrom` on. */
  play: (PlayView & { logFrom: number }) | null;
}

/** The first update on a connection is whole, and needs no earlier view. */
export function applyUpdate(view: TableView | null, update: Update): TableView {
  const { room = view!.room, chat = view!.chat, you = view!.you, deal, play, ...rest } = update;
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
