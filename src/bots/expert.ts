import { botOf } from "./network/policy.ts";
import { expertPolicy } from "./network/trained.ts";

export const expert = botOf(expertPolicy);
