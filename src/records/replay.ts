import * as z from "zod/mini";
import { countsOf, deckCounts, JESTER } from "../rules/cards.ts";
import { handSizes } from "../rules/deal.ts";
import type { Hand } from "../rules/hand.ts";
import type { RefusalCode } from "../rules/legality.ts";
import type { Move } from "../rules/moves.ts";
import { HIGHEST_RANKS, MAX_PLAYERS, MIN_PLAYERS, STANDARD_RULES, TAXES } from "../rules/options.ts";
import { startHand, tryMove } from "../rules/play.ts";
import { SCORINGS } from "../rules/scoring.ts";
import { SEATINGS } from "../rules/seating.ts";
import { type HandRecord, RECORD_FORMAT } from "./record.ts";

export type Replay =
  | { ok: true; record: HandRecord; hand: Hand }
  | { ok: false; move: number; code: RefusalCode; message: string; record: HandRecord }
  | { ok: false; move: null; code: "bad-record"; message: string };

const oneOf = <const T extends readonly (string | number)[]>(values: T) =>
  z.literal(values, `must be one of ${values.join(", ")}`);
const A_CARD = `must be a card from 1 to ${JESTER}`;
const cards = z.array(
  z.int(A_CARD).check(z.gte(1, A_CARD), z.lte(JESTER, A_CARD)),
  "must be a list of cards",
);
const player = z.int("must be a player's index");
const TABLE_SIZE = `must list ${MIN_PLAYERS} to ${MAX_PLAYERS} names`;

const recordShape = z.object(
  {
    format: z.literal(RECORD_FORMAT, `must be "${RECORD_FORMAT}"`),
    rules: z.optional(
      z.partial(z.object({ taxes: oneOf(TAXES), highestRank: oneOf(HIGHEST_RANKS) }, "must be an object")),
    ),
    house: z.optional(
      z.partial(
        z.object(
          { scoring: oneOf(SCORINGS), seating: oneOf(SEATINGS), chores: z.boolean("must be true or false") },
          "must be an object",
        ),
      ),
    ),
    players: z
      .array(z.string("must be a name"), TABLE_SIZE)
      .check(z.minLength(MIN_PLAYERS, TABLE_SIZE), z.maxLength(MAX_PLAYERS, TABLE_SIZE)),
    deal: z.array(cards, "must list each player's cards"),
    moves: z.array(
      z.discriminatedUnion(
        "type",
        [
          z.object({ player, type: z.literal("play"), cards }),
          z.object({ player, type: z.literal("tax"), cards }),
          z.object({ player, type: z.literal(["pass", "revolution", "decline"]) }),
        ],
        "must be a move of type play, pass, tax, revolution or decline",
      ),
      "must be a list of moves",
    ),
  },
  "must be a JSON object",
);

/** Checks a record from any source and plays it through. `onMove` sees the hand after each accepted move. */
export function replay(input: unknown, onMove?: (move: Move, hand: Hand) => void): Replay {
  const parsed = recordShape.safeParse(input);
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0]!;
    return badRecord(`${z.core.toDotPath(path) || "A record"} ${message}.`);
  }
  const record = parsed.data;
  const fault = faultInDeal(record) ?? faultInPlayers(record);
  if (fault) return badRecord(fault);

  const hand = startHand(record.deal, record.rules);
  for (const [index, move] of record.moves.entries()) {
    const refusal = tryMove(hand, move);
    if (refusal) return { ok: false, move: index, ...refusal, record };
    onMove?.(move, hand);
  }
  return { ok: true, record, hand };
}

function badRecord(message: string): Replay {
  return { ok: false, move: null, code: "bad-record", message };
}

function faultInDeal({ deal, players, rules }: HandRecord): string | undefined {
  const highestRank = rules?.highestRank ?? STANDARD_RULES.highestRank;
  if (deal.length !== players.length) return `deal has ${deal.length} hands for ${players.length} players.`;
  for (const [i, size] of handSizes(players.length, highestRank).entries()) {
    if (deal[i]!.length !== size)
      return `deal[${i}] has ${deal[i]!.length} cards, but dealing gives ${size}.`;
  }
  const dealt = countsOf(deal.flat());
  for (const [rank, count] of deckCounts(highestRank).entries()) {
    if (dealt[rank] !== count) return `deal has ${dealt[rank]} of card ${rank}, but the deck has ${count}.`;
  }
}

function faultInPlayers({ moves, players }: HandRecord): string | undefined {
  const index = moves.findIndex((move) => players[move.player] === undefined);
  if (index >= 0) return `moves[${index}].player must be from 0 to ${players.length - 1}.`;
}
