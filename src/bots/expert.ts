import type { Bot } from "../rules/playout.ts";
import { Belief } from "./network/belief.ts";
import { WEIGHTS as CLUE_WEIGHTS } from "./network/clues.generated.ts";
import { WEIGHTS } from "./network/expert.generated.ts";
import { ExpertFeatures } from "./network/expert-features.ts";
import { CLUES, RANKS } from "./network/memory.ts";
import { unpack } from "./network/packing.ts";
import { botOf, type Policy, policyOf } from "./network/policy.ts";

const clues = unpack(CLUE_WEIGHTS, new Float32Array(CLUES * RANKS));

export const newBelief = (): Belief => new Belief(clues);

export const expertPolicy: Policy = policyOf(new ExpertFeatures(newBelief()), WEIGHTS);

/** A network, trained by self-play, that weighs each move against what the play so far has given away. */
export const expert: Bot = botOf(expertPolicy);
