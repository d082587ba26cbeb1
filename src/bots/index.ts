import type { Bot } from "../rules/playout.ts";
import { easy } from "./easy.ts";
import { expert } from "./expert.ts";
import type { Level } from "./levels.ts";
import { medium } from "./medium.ts";

export type { Move } from "../rules/moves.ts";
export type { View } from "../rules/view.ts";
export type { Bot, Level };

export const bots: Readonly<Record<Level, Bot>> = Object.freeze({ easy, medium, expert });
