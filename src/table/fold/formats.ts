import { LEVELS } from "../../bots/levels.ts";
import { HOUSE_RULES } from "../../rules/house-rules.ts";
import { DEFAULT_SETTINGS } from "../state/settings.ts";
import { SNAPSHOT_VERSION } from "../state/table.ts";
import { FOLDS } from "./fold.ts";

/**
 * A name for each thing that a stored table may hold. A store keeps the list, so a version that lacks one of its names
 * is too old for it, and nobody has a number to raise. Names are only ever added.
 */
export const TABLE_FORMATS: readonly string[] = [
  ...Object.keys(FOLDS).map((kind) => `event ${kind}`),
  ...Array.from({ length: SNAPSHOT_VERSION }, (_, i) => `snapshot ${i + 1}`),
  ...LEVELS.map((level) => `level ${level}`),
  "bot program",
  ...Object.keys(DEFAULT_SETTINGS).map((name) => `setting ${name}`),
  ...Object.entries(HOUSE_RULES).flatMap(([name, rule]) =>
    "choices" in rule ? rule.choices.map((choice) => `setting ${name} ${choice}`) : [],
  ),
];
