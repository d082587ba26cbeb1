import { persisted } from "../platform/first-schema.ts";

export const promptsOn = persisted("newcomer-prompts");
export const counterOn = persisted("unseen-counter");
