import * as z from "zod/mini";
import { countsOf, deckCounts } from "../rules/cards.ts";
import { handSizes } from "../rules/deal.ts";
import type { Hand } from "../rules/hand.ts";
import { checkMove, type RefusalCode } from "../rules/legality.ts";
import { faultInLots } from "../rules/lots.ts";
import type { Move } from "../rules/moves.ts";
import { RULES, rulesOf, STANDARD_RULES } from "../rules/options.ts";
import type { HandRecord } from "./record.ts";
import { recordShape } from "./shape.ts";
import { type Step, stepsThrough } from "./steps.ts";

/** The hand as a record leaves it, or why not: `move` is the index of the first that is refused. */
export type Replay =
  | { ok: true; record: HandRecord; hand: Hand }
  | { ok: false; move: number; code: RefusalCode; message: string; record: HandRecord }
  | { ok: false; move: null; code: "bad-record"; message: string };

/** Checks a record from any source and plays it through. `onMove` sees the hand after each accepted move. */
export function replay(input: unknown, onMove?: (move: Move, hand: Hand) => void): Replay {
  const parsed = recordShape.safeParse(input);
  if (!parsed.success) {
    const issue = parsed.error.issues[0]!;
    const path = "keys" in issue ? [...issue.path, issue.keys[0]!.slice(0, 40)] : issue.path;
    return badRecord(`${z.core.toDotPath(path) || "A record"} ${issue.message}.`);
  }
  const record = parsed.data;
  const fault =
    strayRuleIn(input as object) ??
    faultInDeal(record) ??
    faultInPlayers(record) ??
    faultInLots(record.deal, rulesOf(record.rules ?? {}), record.lots ?? null);
  if (fault) return badRecord(fault);

  const steps = stepsThrough(record);
  for (;;) {
    const { hand, index, next }: Step = steps.next().value;
    if (index > 0) onMove?.(record.moves[index - 1]!, hand);
    if (next === null) return { ok: true, record, hand };
    const refusal = checkMove(hand, next);
    if (refusal) return { ok: false, move: index, ...refusal, record };
  }
}

function badRecord(message: string): Replay {
  return { ok: false, move: null, code: "bad-record", message };
}

/** Other fields are ignored, but not one that was plainly meant to set the rules. */
function strayRuleIn(fields: object): string | undefined {
  const stray = Object.keys(fields).find(
    (name) => name !== "rules" && (/^rules?$/i.test(name) || Object.hasOwn(RULES, name)),
  );
  return stray && `${stray} is no field of a record. The rules go inside "rules".`;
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
  const offer = moves.findIndex(
    (move) => move.type === "exchange" && players[move.partner ?? 0] === undefined,
  );
  if (offer >= 0) return `moves[${offer}].partner must be null, or from 0 to ${players.length - 1}.`;
}
