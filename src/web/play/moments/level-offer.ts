import { LEVELS, type Level } from "../../../bots/levels.ts";
import type { HandSummary } from "../../../table/state/summary.ts";
import type { TableView } from "../../../table/wire/view.ts";
import { company, isHost } from "../../connection/company.ts";

export interface Offer {
  way: "up" | "down";
  level: Level;
}

/**
 * The next level, for someone alone among bots of one level who has come first against it in two hands running,
 * or last. `earlier` need not hold the hand that has just ended.
 */
export function levelOffer(table: TableView, earlier: readonly HandSummary[]): Offer | null {
  const { room, you } = table;
  const last = room.lastHand;
  const before = last && earlier.find(({ number }) => number === last.number - 1);
  if (!last || !before || !isHost(table)) return null;
  const others = [...company(room), ...before.players, ...last.players].filter(({ id }) => id !== you.id);
  const [present, another] = new Set(others.map(({ bot }) => bot ?? null));
  if (!present || present === "program" || another !== undefined) return null;

  const wasTwice = (place: 0 | -1): boolean =>
    [before, last].every(({ players, finished }) => players[finished.at(place)!]!.id === you.id);
  const way = wasTwice(0) ? "up" : wasTwice(-1) ? "down" : null;
  const level = LEVELS[LEVELS.indexOf(present) + (way === "up" ? 1 : -1)];
  return way && level ? { way, level } : null;
}
