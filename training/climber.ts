const WEIGHT_DECAY = 0.02;
/** Damps the steps of features that are seldom seen, as a share of the usual slope. */
const SLOPE_FLOOR = 0.1;
const BLEND = 0.005;

/** Moves one layer's weights up their gradient, by RMSProp. */
export class Climber {
  /** The usual square of each weight's slope. */
  readonly squares: Float32Array;
  private readonly weights: Float32Array;

  constructor(weights: Float32Array) {
    this.weights = weights;
    this.squares = new Float32Array(weights.length);
  }

  /** `count` is of the steps before this one. */
  climb(gradient: Float32Array, rate: number, count: number): void {
    const { weights, squares } = this;
    const blend = Math.max(BLEND, 1 / (count + 1));
    let total = 0;
    for (let i = 0; i < weights.length; i++) {
      // The tiny term keeps unused weights out of the subnormal numbers, which are slow.
      squares[i]! += blend * (gradient[i]! * gradient[i]! + 1e-12 - squares[i]!);
      total += squares[i]!;
    }
    const floor = SLOPE_FLOOR * Math.sqrt(total / weights.length);
    const keep = 1 - rate * WEIGHT_DECAY;
    for (let i = 0; i < weights.length; i++)
      weights[i] = keep * weights[i]! + (rate * gradient[i]!) / (Math.sqrt(squares[i]!) + floor);
  }
}
