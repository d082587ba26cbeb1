import { STANDARD_GAME } from "../../rules/house-rules.ts";
import { rulesOf } from "../../rules/options.ts";
import { stored } from "../storage/storage.ts";
import { type Experiment, usualFor } from "./experiment.ts";

/** The experiment that this device last ran in that study, or else the usual one. */
export function keptExperiment(study: "mobility" | "strategy"): Experiment {
  const kept = stored(`lab-${study}`).read();
  const usual = usualFor(study === "strategy" ? study : (kept.compare ?? "causes"));
  const { players, bots, deals, seed } = { ...usual, ...kept };
  const rules = Object.assign({ ...STANDARD_GAME }, rulesOf(kept));
  return { ...usual, players, bots, deals, seed, variant: { name: "", rules } };
}

export function keepExperiment({ question, variant, ...settings }: Experiment): void {
  const options = { ...settings, ...rulesOf(variant.rules) };
  if (question === "strategy") stored("lab-strategy").write(options);
  else if (question !== "seating") stored("lab-mobility").write({ ...options, compare: question });
}
