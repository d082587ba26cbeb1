import type { PersonId } from "./table.ts";

export const REACTIONS = ["bravo", "ouch", "laugh", "thanks", "bow", "hurry"] as const;
export type Reaction = (typeof REACTIONS)[number];

export type ChatLine = { readonly id: number; readonly person: PersonId; readonly name: string } & (
  | { readonly text: string }
  | { readonly reaction: Reaction }
);

/** The decrees on offer. Pages put them into words. */
export const DECREES = [
  "thanks",
  "bow",
  "title",
  "compliment",
  "rhyme",
  "whisper",
  "applause",
  "noise",
] as const;
export type ListedDecree = (typeof DECREES)[number];
export type DecreeWords = { readonly listed: ListedDecree } | { readonly text: string };

/** It is shown through the hand of that number, and binds nobody. */
export type Decree = { readonly person: PersonId; readonly hand: number } & DecreeWords;
