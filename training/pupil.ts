import { SHAPE } from "../src/bots/network/layout.ts";
import { headRows, SECOND_WIDTH, type Shape, weightCount } from "../src/bots/network/network.ts";
import { MAX_PLAYERS } from "../src/rules/options.ts";
import type { Random } from "../src/rules/random.ts";
import { Climber } from "./climber.ts";
import { CRITIC_SHAPE, PLAYING } from "./critic.ts";
import { yardstickWeights } from "./yardstick.ts";

/** A number for each weight of all that learns. */
export type Weights = Record<"policy" | "critic" | "clues", Float32Array>;
/** How far each of them steps. */
export type Rates = Record<keyof Weights, number>;

/** The weights, and what their climbers remember. */
export class Pupil {
  readonly weights: Weights;
  private readonly layers: { name: keyof Weights; from: number; to: number; climber: Climber }[] = [];

  constructor(random: Random) {
    this.weights = { ...yardstickWeights(), critic: untrainedCritic(random) };
    this.addLayer("clues", 0, this.weights.clues.length);
    this.addNetwork("policy", SHAPE);
    this.addNetwork("critic", CRITIC_SHAPE);
  }

  /** All that must be kept to go on learning. */
  get saved(): Float32Array[] {
    return [...Object.values(this.weights), ...this.layers.map(({ climber }) => climber.squares)];
  }

  /** `count` is of the steps before this one. */
  learn(gradients: Weights, rates: Rates, count: number): void {
    for (const { name, from, to, climber } of this.layers)
      climber.climb(gradients[name].subarray(from, to), rates[name], count);
  }

  private addNetwork(name: keyof Weights, shape: Shape): void {
    const biases = shape.width * SECOND_WIDTH;
    const head = headRows(shape) * SECOND_WIDTH;
    this.addLayer(name, 0, biases);
    this.addLayer(name, biases, biases + SECOND_WIDTH);
    this.addLayer(name, head, weightCount(shape));
  }

  private addLayer(name: keyof Weights, from: number, to: number): void {
    const climber = new Climber(this.weights[name].subarray(from, to));
    this.layers.push({ name, from, to, climber });
  }
}

function untrainedCritic(random: Random): Float32Array {
  const { width } = CRITIC_SHAPE;
  const weights = new Float32Array(weightCount(CRITIC_SHAPE)).map(() => 0.2 * random() - 0.1);
  for (let i = 0; i < SECOND_WIDTH; i++) weights[(width + 1) * SECOND_WIDTH + i] = i % 2 ? 1 : -1;
  // Every state has one of these rows. They start below zero, since units that are off cost no time.
  const first = headRows(CRITIC_SHAPE) * SECOND_WIDTH + PLAYING * width;
  return weights.fill(-0.4, first, first + (MAX_PLAYERS - 1) * width);
}
