import type { PersonId } from "./table.ts";

export const REACTIONS = ["bravo", "ouch", "laugh", "thanks", "bow", "hurry"] as const;
export type Reaction = (typeof REACTIONS)[number];

export type ChatLine = { readonly id: number; readonly person: PersonId; readonly name: string } & (
  | { readonly text: string }
  | { readonly reaction: Reaction }
);

const MESSAGES_KEPT = 50;
const REACTIONS_KEPT = 12;

/** The chat with one more line. Messages and reactions are counted apart, so that neither pushes the other out. */
export function withLine(chat: readonly ChatLine[], line: ChatLine): ChatLine[] {
  const alike = chat.filter((other) => "text" in other === "text" in line);
  const dropped = alike.length >= ("text" in line ? MESSAGES_KEPT : REACTIONS_KEPT) ? alike[0] : undefined;
  return [...chat.filter((other) => other !== dropped), line];
}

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
