import { STANDARD_GAME } from "../../rules/house-rules.ts";
import { faceFor } from "./people.ts";
import { DEFAULT_SETTINGS, houseRulesOf } from "./settings.ts";
import { summaryOf } from "./summary.ts";
import { newTable, type PersonId, type SeatLink, type Table } from "./table.ts";

/** Where a snapshot of version 1 differs from today's, other than by lacking fields. */
interface FirstSnapshot extends Table {
  score: { handsPlayed: number; points: Record<PersonId, number> };
  passes: SeatLink[];
  chatSeq: number;
}

/** The same for version 2. */
interface SecondSnapshot extends Table {
  breakHeld?: boolean;
  recentCommands: string[];
  recentMessages?: string[];
}

/** Today's form of a snapshot of any released version. It is for tables that are kept without their log. */
export function upgradeTable(snapshot: Table): Table {
  if ("recent" in snapshot) return snapshot;
  return fromSecond(("score" in snapshot ? fromFirst(snapshot) : snapshot) as SecondSnapshot);
}

function fromSecond({ recentCommands, recentMessages = [], breakHeld: _, ...kept }: SecondSnapshot): Table {
  delete (kept.hand as { attended?: boolean } | null)?.attended;
  if (kept.hand) {
    kept.hand.playedAt = 0;
    Object.assign(kept.hand.state, { trade: null, passed: 0, lots: null });
  }
  return {
    ...newTable(),
    ...kept,
    settings: { ...DEFAULT_SETTINGS, ...kept.settings },
    games: kept.games.map((game) => ({ ...game, rules: { ...STANDARD_GAME, ...game.rules } })),
    people: kept.people.map((person) => ({ ...person, lender: null, trust: "guest" })),
    claims: kept.claims.map((claim) => ({ ...claim, vouched: [], promised: false })),
    recent: { moves: [], messages: recentMessages, reactions: [], others: recentCommands },
  };
}

function fromFirst(snapshot: Table): Table {
  const { score, passes, chatSeq: _, ...kept } = snapshot as FirstSnapshot;
  const settings = { ...DEFAULT_SETTINGS, ...kept.settings };
  const table: Table = { ...newTable(), ...kept, settings, seatLinks: passes, people: [] };
  for (const person of kept.people)
    table.people.push({ ...person, face: faceFor(table.people, person.name), fromBottom: null });
  table.claims = kept.claims.map((claim) => ({ ...claim, at: 0, away: false, ownersOnly: false }));
  const { hand } = table;
  if (hand === null) return table;

  const over = hand.state.phase === "over";
  const scored = settings.scoring !== STANDARD_GAME.scoring && (score.handsPlayed > 0 || !over);
  if (scored) {
    const standings = table.people
      .filter(({ id }) => id in score.points || hand.seats.includes(id))
      .map(({ id, name }) => ({
        person: id,
        name,
        points: score.points[id] ?? 0,
        hands: id in score.points ? score.handsPlayed : 0,
      }));
    const rules = { ...houseRulesOf(settings), hands: Math.max(settings.hands, score.handsPlayed) };
    table.games = [{ number: 1, rules, handsPlayed: score.handsPlayed, standings, closedIn: null }];
  }
  Object.assign(hand, { game: null });
  if (over) table.lastHand = summaryOf(table);
  return table;
}
