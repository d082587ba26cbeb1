import {
  HEAD_ROWS,
  Network,
  ROW_BYTES,
  SLOT_BYTES,
  WIDTH,
  weightCount,
} from "../src/bots/network/network.ts";
import type { Random } from "../src/rules/random.ts";
import { KERNEL } from "./kernels/learning.generated.ts";

interface Kernel {
  unscore(head: number, gradient: number, units: number, slope: number, out: number, total: number): void;
  scatter(rows: number, from: number, to: number, slopes: number): void;
  climb(weights: number, bytes: number, rate: number, keep: number, blend: number, floor: number): void;
}

/** More than the longest hand can fill. */
const SLOTS = 16384;
const SLOPES_AT = 2 * ROW_BYTES;
const STATE_SLOPES_AT = 3 * ROW_BYTES;
/** Slopes smaller than this are not worth the time of taking back through the network. */
const NEGLIGIBLE = 0.002;
const WEIGHT_DECAY = 0.01;
/** Damps the steps of features that are seldom seen. */
const SLOPE_FLOOR = 0.02;

/** A network that remembers a whole hand's scoring, and learns from it afterwards. */
export class Learner extends Network {
  /** All that must be kept to go on learning: the weights, then their mean squared slopes. */
  readonly saved: Float32Array;
  private readonly learning: Kernel = this.link(KERNEL);
  private readonly stateSlopes = new Float32Array(this.memory.buffer, STATE_SLOPES_AT, WIDTH);

  constructor(features: number) {
    super(features, SLOTS, 3);
    this.saved = new Float32Array(this.memory.buffer, this.weightsAt, 2 * this.weights.length);
  }

  /** Names the next state, for `reward`. */
  get nextSlot(): number {
    return this.slot;
  }

  /** Asks for the scores of a state's candidates to rise by these slopes. */
  reward(state: number, slopes: readonly number[]): void {
    const { learning, starts, weightsAt } = this;
    const toGradient = this.saved.byteLength;
    let any = false;
    for (let i = 0; i < slopes.length; i++) {
      if (Math.abs(slopes[i]!) < NEGLIGIBLE) continue;
      if (!any) this.stateSlopes.fill(0);
      any = true;
      const slot = state + 1 + i;
      const units = this.unitsAt + slot * SLOT_BYTES;
      learning.unscore(weightsAt, weightsAt + toGradient, units, slopes[i]!, SLOPES_AT, STATE_SLOPES_AT);
      learning.scatter(this.rowsAt + toGradient, starts[slot]!, starts[slot + 1]!, SLOPES_AT);
    }
    if (any) learning.scatter(this.rowsAt + toGradient, starts[state]!, starts[state + 1]!, STATE_SLOPES_AT);
  }

  /** Applies the rewards so far. `step` counts this run's updates from 0. */
  update(rate: number, step: number): void {
    const blend = Math.max(0.002, 1 / (step + 1));
    const keep = 1 - rate * WEIGHT_DECAY;
    this.learning.climb(this.weightsAt, this.weights.byteLength, rate, keep, blend, SLOPE_FLOOR);
  }
}

/** What a learner saves before it has learned anything. Any `earlier` weights come first, and new rows are 0. */
export function untrained(features: number, random: Random, earlier?: Float32Array): Float32Array {
  const size = weightCount(features);
  const saved = new Float32Array(2 * size);
  if (earlier) saved.set(earlier.subarray(0, earlier.length / 2));
  else for (let i = 0; i < size; i++) saved[i] = (2 * random() - 1) * (i < HEAD_ROWS * WIDTH ? 0.15 : 0.1);
  return saved;
}
