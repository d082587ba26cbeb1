import * as z from "zod";
import { LEVELS } from "../../bots/levels.ts";
import { JESTER } from "../../rules/cards.ts";
import { byHouseRule } from "../../rules/house-rules.ts";
import type { Card, Player } from "../../rules/numbers.ts";
import { MAX_VARIANT_NAME } from "../../rules/variant.ts";
import { FACES } from "../state/people.ts";
import { MAX_TIMER_SECONDS, MIN_TIMER_SECONDS, PACES, type Settings } from "../state/settings.ts";
import type { PersonId } from "../state/table.ts";
import { DECREES, REACTIONS } from "../state/talk.ts";
import { isLongerThan, tidyText } from "../state/typed-text.ts";

/** Tokens and seat links are made by browsers: at least 128 random bits, in hexadecimal. */
export const secretShape = z.string().regex(/^[0-9a-f]{32,64}$/, "must be 32 to 64 hexadecimal digits");

const prompt = z.string().max(40);
const cards: z.ZodType<readonly Card[]> = z.array(z.int().min(1).max(JESTER)).max(40);
const person: z.ZodType<PersonId> = z.int();
const player: z.ZodType<Player> = z.int();
const level = z.enum(LEVELS);
const seconds = z.int().min(MIN_TIMER_SECONDS).max(MAX_TIMER_SECONDS).nullable();

const variantName = z
  .string()
  .refine((name) => !isLongerThan(name, MAX_VARIANT_NAME), `must have at most ${MAX_VARIANT_NAME} characters`)
  .transform(tidyText);

export const settingsShape = z
  .strictObject({
    ...byHouseRule((rule) => ("choices" in rule ? z.literal(rule.choices) : z.int().min(1).max(rule.most))),
    variantName,
    pace: z.enum(PACES),
    hints: z.boolean(),
    botsTalk: z.boolean(),
    turnSeconds: seconds,
    coverSeconds: seconds,
  } satisfies Record<keyof Settings, z.ZodType>)
  .partial() as z.ZodType<Partial<Settings>>;

/** On a device that holds several seats, `as` says whose command it is. Without it, it is the first one's. */
function command<const Type extends string, Fields extends z.ZodRawShape = Record<never, never>>(
  type: Type,
  fields?: Fields,
) {
  return z.object({ type: z.literal(type), as: person.optional(), ...(fields as Fields) });
}

/** Each names the prompt that it answers, so that a late or repeated tap is never taken for the next answer. */
export const answers = [
  command("ready", { prompt, revolution: z.boolean().optional() }), // with the cards in view
  command("play", { prompt, cards }),
  command("tax", { prompt, cards }),
  command("exchange", { prompt, partner: player.nullable() }), // the highest Merchant, with another or with nobody
  command("pass", { prompt }),
  command("chore", { prompt }),
] as const;

/** Open to any device at the table, seated or not. The table itself judges names, and says what is wrong. */
export const deviceCommands = [
  command("join", { name: z.string(), bot: z.boolean().optional() }),
  command("add-person", { name: z.string() }), // to a device that has a seat
  command("claim", { person }),
  command("watch"), // so as to be let back in if the table is locked later
  command("knock", { name: z.string().optional() }), // at a table that this device is kept out of
  command("withdraw-claim", { person: person.optional() }), // without a person, all that the device has asked for
  command("redeem", { pass: secretShape }), // a seat link's secret
] as const;

export const personCommands = [
  command("rename", { name: z.string() }),
  command("face", { face: z.int().min(0).lt(FACES) }),
  command("sit-out"),
  command("come-back"), // from sitting out, or from being covered
  command("leave"),
  command("chat", { text: z.string() }),
  command("react", { reaction: z.enum(REACTIONS) }),
  command("decree", {
    words: z.union([z.object({ listed: z.enum(DECREES) }), z.object({ text: z.string() })]),
  }),
  command("withdraw-decree"),
  command("carry-on"), // after a finale
  command("play-on"), // at a table that has stood empty, with bots for those who are away
  command("offer-seat", { pass: secretShape }),
  command("answer-claim", { claim: z.int(), approve: z.boolean() }),
  command("answer-knock", { knock: z.int(), approve: z.boolean() }),
] as const;

export const hostCommands = [
  command("start", { prompt, withoutAbsent: z.boolean().optional() }), // deals without waiting for everyone to be ready
  command("skip"), // to the result, once only bots have cards
  command("configure", { settings: settingsShape }),
  command("last-hand", { called: z.boolean() }), // this one or, in a break, the next
  command("end-game"), // in a break, the evening too
  command("add-bot", { level }),
  command("set-bot", { person, level }),
  command("remove", { person }),
  command("cover", { person }),
  command("make-host", { person }),
  command("pause", { paused: z.boolean() }),
  command("lock", { locked: z.boolean() }),
  command("delete"),
] as const;

/** Checks a command from a stranger. */
export const commandShape = z.discriminatedUnion("type", [
  ...answers,
  ...deviceCommands,
  ...personCommands,
  ...hostCommands,
]);
