import { persisted } from "../platform/storage.ts";

export const forcedPassesOn = persisted("forced-passes", 1, false);
export const shortcutsOn = persisted("shortcuts", 1, true);
