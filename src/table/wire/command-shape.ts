import * as z from "zod";
import { LEVELS } from "../../bots/levels.ts";
import { JESTER } from "../../rules/cards.ts";
import { HOUSE_RULES } from "../../rules/house-rules.ts";
import { HIGHEST_RANKS, TAXES } from "../../rules/options.ts";
import { SCORINGS } from "../../rules/scoring.ts";
import { SEATINGS } from "../../rules/seating.ts";
import { MAX_TIMER_SECONDS, MIN_TIMER_SECONDS, PACES } from "../state/settings.ts";
import { REACTIONS } from "../state/table.ts";
import type { Command } from "./commands.ts";

/** Tokens and passes are made by browsers: at least 128 random bits, in hexadecimal. */
export const secretShape = z.string().regex(/^[0-9a-f]{32,64}$/, "must be 32 to 64 hexadecimal digits");

const prompt = z.string().max(40);
const cards = z.array(z.int().min(1).max(JESTER)).max(40);
const person = z.int();
const level = z.enum(LEVELS);
const seconds = z.int().min(MIN_TIMER_SECONDS).max(MAX_TIMER_SECONDS).nullable();

const settings = z
  .strictObject({
    taxes: z.enum(TAXES),
    taxFreeFirstHand: z.boolean(),
    highestRank: z.literal(HIGHEST_RANKS),
    seating: z.enum(SEATINGS),
    scoring: z.enum(SCORINGS),
    hands: z.int().min(1).max(HOUSE_RULES.hands.most),
    chores: z.boolean(),
    pace: z.enum(PACES),
    hints: z.boolean(),
    turnSeconds: seconds,
    coverSeconds: seconds,
  })
  .partial();

/** Checks a command from a stranger. The table itself judges names and chat, and says what is wrong with them. */
export const commandShape: z.ZodType<Command> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready"), prompt, revolution: z.boolean().optional() }),
  z.object({ type: z.literal(["play", "tax"]), prompt, cards }),
  z.object({ type: z.literal(["pass", "chore", "start"]), prompt }),
  z.object({ type: z.literal(["join", "rename"]), name: z.string() }),
  z.object({ type: z.literal(["claim", "remove", "cover", "make-host"]), person }),
  z.object({ type: z.literal(["redeem", "offer-seat"]), pass: secretShape }),
  z.object({ type: z.literal(["sit-out", "come-back", "leave", "skip", "delete"]) }),
  z.object({ type: z.literal("chat"), text: z.string() }),
  z.object({ type: z.literal("react"), reaction: z.enum(REACTIONS) }),
  z.object({ type: z.literal("answer-claim"), claim: z.int(), approve: z.boolean() }),
  z.object({ type: z.literal("configure"), settings }),
  z.object({ type: z.literal("add-bot"), level }),
  z.object({ type: z.literal("set-bot"), person, level }),
  z.object({ type: z.literal("pause"), paused: z.boolean() }),
  z.object({ type: z.literal("lock"), locked: z.boolean() }),
]);
