import { LEVELS } from "../../bots/levels.ts";
import { HOUSE_RULES } from "../../rules/house-rules.ts";
import { DEFAULT_SETTINGS } from "../state/settings.ts";
import { SNAPSHOT_VERSION } from "../state/table.ts";
import type { TableEvent } from "./events.ts";

/** The compiler asks for each new kind. */
export const EVENT_KINDS: Record<TableEvent["type"], true> = {
  admitted: true,
  arrived: true,
  "bot-changed": true,
  "break-held": true,
  "chore-done": true,
  "claim-denied": true,
  "claim-opened": true,
  "claim-withdrawn": true,
  "claimant-seen": true,
  claimed: true,
  "clocks-restarted": true,
  configured: true,
  covered: true,
  dealt: true,
  "decree-withdrawn": true,
  decreed: true,
  deleted: true,
  "face-changed": true,
  "game-began": true,
  "game-ended": true,
  "host-changed": true,
  hurried: true,
  joined: true,
  "knock-denied": true,
  "knock-withdrawn": true,
  knocked: true,
  locked: true,
  moved: true,
  "pass-issued": true,
  paused: true,
  "played-on": true,
  readied: true,
  removed: true,
  renamed: true,
  said: true,
  "seat-moved": true,
  "seat-promised": true,
  "stand-in-named": true,
  "status-changed": true,
  "stood-empty": true,
  "timed-out": true,
  uncovered: true,
  "wants-deal": true,
  "went-away": true,
};

/**
 * A name for each thing that a stored table may hold. A store keeps the list, so a version that lacks one of its names
 * is too old for it, and nobody has a number to raise. Names are only ever added.
 */
export const TABLE_FORMATS: readonly string[] = [
  ...Object.keys(EVENT_KINDS).map((kind) => `event ${kind}`),
  ...Array.from({ length: SNAPSHOT_VERSION }, (_, i) => `snapshot ${i + 1}`),
  ...LEVELS.map((level) => `level ${level}`),
  ...Object.keys(DEFAULT_SETTINGS).map((name) => `setting ${name}`),
  ...Object.entries(HOUSE_RULES).flatMap(([name, rule]) =>
    "choices" in rule ? rule.choices.map((choice) => `setting ${name} ${choice}`) : [],
  ),
];
