import { expect, test } from "vitest";
import { easy } from "../src/bots/easy.ts";
import { WIDTH } from "../src/bots/network/network.ts";
import { pack } from "../src/bots/network/packing.ts";
import { plainFeatures } from "../src/bots/network/plain-features.ts";
import { botOf, policyOf } from "../src/bots/network/policy.ts";
import { playHeat, standing } from "../src/lab/arena.ts";
import { STANDARD_RULES } from "../src/rules/options.ts";
import { seededRandom } from "../src/rules/random.ts";
import { CRITIC_FEATURES } from "./critic.ts";
import { untrained } from "./learner.ts";
import { SelfPlay } from "./self-play.ts";
import { practiceHand } from "./tables.ts";

test("a few thousand hands of self-play take a random network from worse than easy to better", () => {
  const random = seededRandom(1);
  const selfPlay = new SelfPlay(plainFeatures);
  const { policy, critic } = selfPlay;
  policy.saved.set(untrained(plainFeatures.size, random));
  critic.saved.set(untrained(CRITIC_FEATURES, random));
  const meanPlace = () => {
    const bot = botOf(policyOf(plainFeatures, pack(policy.weights, WIDTH)));
    return standing([playHeat(bot, easy, { ...STANDARD_RULES, players: 6, seed: 1 }, 0, 200)], 6).meanPlace;
  };
  expect(meanPlace()).toBeGreaterThan(3.5);
  for (let step = 0; step < 150; step++) {
    for (let hand = 0; hand < 16; hand++) selfPlay.learnFrom(practiceHand(random), 0.03, random);
    for (const learner of [policy, critic]) learner.update(0.002, step);
  }
  expect(meanPlace()).toBeLessThan(3.2);
});
