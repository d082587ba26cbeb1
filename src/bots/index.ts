/**
 * The built-in bots.
 * @module dalmuti/bots
 */
import type { Bot } from "../rules/playout.ts";
import { easy } from "./easy.ts";
import { expert } from "./expert.ts";
import { gentle } from "./gentle.ts";
import type { Level } from "./levels.ts";
import { medium } from "./medium.ts";

export type { Move } from "../rules/moves.ts";
export type { View } from "../rules/view.ts";
export type { Bot, Level };

/** A bot for each level. Each is a function of the view alone, and needs no randomness. */
export const bots: Readonly<Record<Level, Bot>> = Object.freeze({ gentle, easy, medium, expert });
