import { expect, test } from "vitest";
import { easy } from "../src/bots/easy.ts";
import { OPPONENTS, SHAPE } from "../src/bots/network/layout.ts";
import { headRows, SECOND_WIDTH } from "../src/bots/network/network.ts";
import { playHeat, standing } from "../src/lab/arena.ts";
import { STANDARD_RULES } from "../src/rules/options.ts";
import { seededRandom } from "../src/rules/random.ts";
import { Learner } from "./learner.ts";
import { Pupil } from "./pupil.ts";
import { SelfPlay } from "./self-play.ts";
import { botOf, yardstickWeights } from "./yardstick.ts";

const RATES = { policy: 0.01, critic: 0.01, clues: 0.003 };

function teach(pupil, from, to, hands) {
  const selfPlay = new SelfPlay();
  for (let step = from; step < to; step++)
    pupil.learn(selfPlay.play({ weights: pupil.weights, seed: step, hands, temperature: 0.03 }), RATES, step);
}

test("two thousand hands of self-play take a random network from worse than easy to better", () => {
  const random = seededRandom(1);
  const pupil = new Pupil(random);
  const rows = pupil.weights.policy.subarray(headRows(SHAPE) * SECOND_WIDTH);
  rows.set(rows.map(() => 0.1 * random() - 0.05));
  const meanPlace = () =>
    standing([playHeat(botOf(pupil.weights), easy, { ...STANDARD_RULES, players: 6, seed: 1 }, 0, 100)], 6)
      .meanPlace;
  expect(meanPlace()).toBeGreaterThan(3.5);
  teach(pupil, 0, 50, 40);
  expect(meanPlace()).toBeLessThan(3.2);
});

test("moves that are alike teach nothing, though most of their slopes are too small to follow", () => {
  const steepest = (slopes) => {
    const learner = new Learner(SHAPE);
    learner.load(yardstickWeights().policy);
    learner.add(OPPONENTS);
    learner.endState();
    for (const _ of slopes) learner.endCandidate();
    learner.reward(0, slopes);
    return learner.gradient.reduce((most, slope) => Math.max(most, Math.abs(slope)), 0);
  };
  expect(steepest([0.02, -0.01, ...Array(10).fill(-0.001)])).toBeLessThan(steepest([0.01]) / 1000);
});

test("a pupil that is restored from a checkpoint learns the same weights as one that never stopped", () => {
  const [steady, restored] = [1, 2].map((seed) => new Pupil(seededRandom(seed)));
  teach(steady, 14, 18, 4);
  for (const [i, array] of restored.saved.entries()) array.set(steady.saved[i]);
  for (const pupil of [steady, restored]) teach(pupil, 18, 20, 4);
  expect(restored.weights.policy.every(Number.isFinite)).toBe(true);
  for (const [name, weights] of Object.entries(steady.weights))
    expect(Buffer.from(restored.weights[name].buffer).equals(Buffer.from(weights.buffer)), name).toBe(true);
});
