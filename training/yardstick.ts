import { botOf } from "../src/bots/network/policy.ts";
import { expertPolicy } from "../src/bots/network/trained.ts";

/**
 * The expert of release 0.1.0: its network alone. It borrows the shipped weights for as long as they are the
 * same. A test pins its moves, and before training again they must be copied here.
 */
export default botOf(expertPolicy);
