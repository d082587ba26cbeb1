import { Belief } from "./belief.ts";
import { WEIGHTS as CLUE_WEIGHTS } from "./clues.generated.ts";
import { WEIGHTS } from "./expert.generated.ts";
import { ExpertFeatures } from "./expert-features.ts";
import { CLUES, RANKS } from "./memory.ts";
import { unpack } from "./packing.ts";
import { type Policy, policyOf } from "./policy.ts";

const clues = unpack(CLUE_WEIGHTS, new Float32Array(CLUES * RANKS));

export const newBelief = (): Belief => new Belief(clues);

/** A network, trained by self-play, that weighs each move against what the play so far has given away. */
export const expertPolicy: Policy = policyOf(new ExpertFeatures(newBelief()), WEIGHTS);
