import { persisted } from "../platform/storage.ts";

export const promptsOn = persisted("newcomer-prompts");
export const counterOn = persisted("unseen-counter");
