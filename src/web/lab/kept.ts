import type { MobilityOptions } from "../../lab/mobility.ts";
import { DEFAULTS } from "../../lab/study.ts";
import { STANDARD_RULES } from "../../rules/options.ts";
import { stored } from "../storage/storage.ts";

type Study = "mobility" | "strategy";

/** The options that this study last ran with on this device, or else the command line's defaults. */
export function keptOptions(study: Study): MobilityOptions {
  const { players, seed } = DEFAULTS;
  return {
    ...STANDARD_RULES,
    players,
    seed,
    ...DEFAULTS[study],
    ...(study === "mobility" && { compare: "causes" }),
    ...stored(`lab-${study}`).read(),
  };
}

export function keepOptions(study: Study, options: MobilityOptions): void {
  stored(`lab-${study}`).write(options);
}
