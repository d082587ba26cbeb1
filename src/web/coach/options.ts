import { persisted } from "../platform/storage.ts";

export const promptsOn = persisted("newcomer-prompts", 1, false);
export const counterOn = persisted("unseen-counter", 1, false);
