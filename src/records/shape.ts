import * as z from "zod/mini";
import { isCard, JESTER } from "../rules/cards.ts";
import { HOUSE_RULES, type HouseRules } from "../rules/house-rules.ts";
import { type Move, passOf } from "../rules/moves.ts";
import type { Card } from "../rules/numbers.ts";
import { MAX_PLAYERS, MIN_PLAYERS, RULE_NAMES, RULES, type Rules } from "../rules/options.ts";
import { type HandRecord, MAX_NAME_LENGTH, RECORD_FORMAT, RECORDED_RULES } from "./record.ts";

/** A shape for each field of a type, so that neither can gain or change a field without the other. */
type ShapesOf<T> = { [Field in keyof T]-?: z.ZodMiniType<T[Field]> };

function someOf<Name extends keyof Rules | (typeof RECORDED_RULES)[number]>(
  names: readonly Name[],
): z.ZodMiniType<Partial<Pick<HouseRules & Rules, Name>> | undefined> {
  const fields = names.map((name) => {
    const { choices } = { ...RULES, ...HOUSE_RULES }[name];
    const allowed = typeof choices[0] === "boolean" ? "true or false" : `one of ${choices.join(", ")}`;
    return [name, z.optional(z.literal(choices, `must be ${allowed}`))];
  });
  const error = ({ code }: { code?: string }): string =>
    code === "unrecognized_keys"
      ? `is unknown. The names there are ${names.join(", ")}`
      : "must be an object";
  // A misspelt rule that was ignored would have the hand judged by other rules.
  return z.optional(z.strictObject(Object.fromEntries(fields), { error })) as never;
}

/**
 * It stops at the first faulty item. Zod would list them all, and overflow the stack on a long list.
 * `known` spares the shape the commonest items, of which a large file holds millions.
 */
function listOf<Item>(
  item: z.ZodMiniType<Item>,
  message: string,
  known?: (value: unknown) => Item | undefined,
): z.ZodMiniType<Item[]> {
  return z.transform((list: unknown, { issues }) => {
    const items: Item[] = [];
    if (!Array.isArray(list)) issues.push({ code: "custom", input: list, message });
    for (const value of Array.isArray(list) ? list : []) {
      const plain = known?.(value);
      if (plain !== undefined) {
        items.push(plain);
        continue;
      }
      const { success, data, error } = item.safeParse(value);
      if (!success) {
        const { path, message } = error.issues[0]!;
        issues.push({ code: "custom", input: value, path: [items.length, ...path], message });
        break;
      }
      items.push(data);
    }
    return items;
  });
}

const asCard = (value: unknown): Card | undefined => (isCard(value as number) ? (value as Card) : undefined);
const cards = listOf<Card>(z.never(`must be a card from 1 to ${JESTER}`), "must be a list of cards", asCard);
const player = z.int("must be a player's index");
const moves = {
  play: z.object({ player, type: z.literal("play"), cards }),
  pass: z.object({ player, type: z.literal("pass") }),
  tax: z.object({ player, type: z.literal("tax"), cards }),
  exchange: z.object({
    player,
    type: z.literal("exchange"),
    partner: z.nullable(z.int("must be a player's index, or null for no exchange")),
    cards: z._default(
      z.array(z.never("must be left out: the cards are in lots"), "must be an empty list"),
      [],
    ),
  }),
  revolution: z.object({ player, type: z.literal("revolution") }),
  decline: z.object({ player, type: z.literal("decline") }),
} satisfies { [Type in Move["type"]]: z.ZodMiniType<Move & { type: Type }> };
export const moveShape: z.ZodMiniType<Move> = z.discriminatedUnion(
  "type",
  Object.values(moves) as [(typeof moves)[Move["type"]]],
  "must be a move of type play, pass, tax, exchange, revolution or decline",
);

function asPass(value: unknown): Move | undefined {
  const move = value as Partial<Move> | null;
  if (move?.type === "pass" && typeof move.player === "number") return passOf(move.player);
}

const name = z
  .string("must be a name")
  .check(
    z.maxLength(MAX_NAME_LENGTH, `must have at most ${MAX_NAME_LENGTH.toLocaleString("en")} characters`),
  );
const TABLE_SIZE = `must list ${MIN_PLAYERS} to ${MAX_PLAYERS} names`;

export const recordShape: z.ZodMiniType<HandRecord> = z.object(
  {
    format: z.literal(RECORD_FORMAT, `must be "${RECORD_FORMAT}"`),
    rules: someOf(RULE_NAMES),
    house: someOf(RECORDED_RULES),
    clockwise: z.optional(z.boolean("must be true or false")),
    players: listOf(name, TABLE_SIZE).check(
      z.minLength(MIN_PLAYERS, TABLE_SIZE),
      z.maxLength(MAX_PLAYERS, TABLE_SIZE),
    ),
    deal: listOf(cards, "must list each player's cards"),
    lots: z.optional(
      z.object({ leader: z.optional(player), merchants: z.optional(cards) }, "must be an object"),
    ),
    moves: listOf(moveShape, "must be a list of moves", asPass),
  } satisfies ShapesOf<HandRecord>,
  "must be a JSON object",
);
