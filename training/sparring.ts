import { plainFeatures } from "../src/bots/network/plain-features.ts";
import { botOf, policyOf } from "../src/bots/network/policy.ts";
import { WEIGHTS } from "./sparring.generated.ts";

/** The plain network, frozen as a second yardstick. */
export default botOf(policyOf(plainFeatures, WEIGHTS));
