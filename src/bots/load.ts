import type { Bot } from "../rules/playout.ts";
import type { Level } from "./levels.ts";

/** Loads one level alone, so that a browser fetches the expert's weights only when they are wanted. */
export async function loadBot(level: Level): Promise<Bot> {
  switch (level) {
    case "gentle":
      return (await import("./gentle.ts")).gentle;
    case "easy":
      return (await import("./easy.ts")).easy;
    case "medium":
      return (await import("./medium.ts")).medium;
    case "expert":
      return (await import("./expert.ts")).expert;
  }
}

/** For playing out many hands: the same, but the expert neither searches nor solves. */
export async function loadQuickBot(level: Level): Promise<Bot> {
  return level === "expert" ? (await import("./search/instinct.ts")).instinct : loadBot(level);
}
