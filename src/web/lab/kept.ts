import type { MobilityOptions } from "../../lab/mobility.ts";
import { DEFAULTS } from "../../lab/study.ts";
import { STANDARD_RULES } from "../../rules/options.ts";
import { type Stored, stored } from "../platform/storage.ts";

type Study = "mobility" | "strategy";

const store = (study: Study): Stored<MobilityOptions> => stored(`lab-${study}`, 1);

/** The options that this study last ran with on this device, or else the command line's defaults. */
export function keptOptions(study: Study): MobilityOptions {
  const { players, seed } = DEFAULTS;
  return {
    ...STANDARD_RULES,
    players,
    seed,
    ...DEFAULTS[study],
    ...(study === "mobility" && { compare: "causes" }),
    ...store(study).read(),
  };
}

export function keepOptions(study: Study, options: MobilityOptions): void {
  store(study).write(options);
}
