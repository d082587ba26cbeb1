import type { LogLine } from "../../rules/log.ts";
import { personById } from "./people.ts";
import type { Pace } from "./settings.ts";
import type { Table } from "./table.ts";

const PACE_FACTORS: Record<Pace, number> = { slow: 2, normal: 1, fast: 0.4 };

/** Someone alone has no talk to fill the wait, and less still to wait for once they are out. */
const ALONE = 0.8;
const ALONE_AND_OUT = 0.65;

const BEAT_MS: Record<LogLine["type"] | "nothing", number> = {
  nothing: 400,
  revolution: 2400,
  "taxes-paid": 1400,
  play: 0,
  pass: 60,
  "went-out": 650,
  "won-round": 380,
};

/** A set takes as long to read alone as in company, however quickly the passes after it come. */
const SET_MS = 450;
/** At any pace, the set that wins a round is on the table this long. */
const WINNING_SET_MS = 750;

/** How long bots leave for people to take in the last thing that happened. It never depends on their cards. */
export function beat(table: Table): number {
  const { hurried, log, playedAt, seats, state } = table.hand!;
  if (hurried) return 0;
  const humans = [...seats.keys()].filter((player) => personById(table, seats[player]!)!.bot === null);
  const company = humans.length > 1 ? 1 : state.finished.includes(humans[0]!) ? ALONE_AND_OUT : ALONE;
  const pace = PACE_FACTORS[table.settings.pace];
  const last = log.at(-1)?.type ?? "nothing";
  const afterLast = BEAT_MS[last] * company * pace;
  const lies = last === "won-round" ? Math.max(WINNING_SET_MS, SET_MS * pace + afterLast) : SET_MS * pace;
  return Math.round(Math.max(afterLast, playedAt + lies - table.promptedAt));
}
