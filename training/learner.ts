import { headRows, Network, SECOND_WIDTH, type Shape } from "../src/bots/network/network.ts";
import { link } from "../src/bots/network/wasm.ts";
import { KERNEL } from "./kernels/learning.generated.ts";

interface Kernel {
  unscore(
    rowBytes: number,
    head: number,
    gradient: number,
    units: number,
    slope: number,
    out: number,
    total: number,
  ): void;
  scatter(rowBytes: number, offset: number, from: number, to: number, slopes: number): void;
}

/** More than the longest hand can fill. */
const SLOTS = 16384;
const SLOPES_AT = 128;
const STATE_SLOPES_AT = 2048;
/** Slopes smaller than this are not worth the time of taking back through the network. */
const NEGLIGIBLE = 0.002;

/**
 * Gives the negligible slopes to the steepest one. Merely dropping them would leave a sum that is not 0, which
 * raises all scores together, step after step, until the first layer overflows.
 */
function thinned(slopes: readonly number[]): number[] {
  let steepest = 0;
  let dropped = 0;
  const kept = slopes.map((slope, i) => {
    if (Math.abs(slope) > Math.abs(slopes[steepest]!)) steepest = i;
    if (Math.abs(slope) >= NEGLIGIBLE) return slope;
    dropped += slope;
    return 0;
  });
  if (kept[steepest] !== 0) kept[steepest]! += dropped;
  return kept;
}

/** A network that remembers a whole hand's scoring, and learns from it afterwards. */
export class Learner extends Network {
  private readonly learning: Kernel = link(KERNEL, this.heap);
  private readonly stateSlopes = new Float32Array(this.heap.buffer, STATE_SLOPES_AT, this.shape.width);

  constructor(shape: Shape) {
    super(shape, SLOTS);
  }

  /** Names the next state, for `reward`. */
  get nextSlot(): number {
    return this.slot;
  }

  /** The rewards since the weights were loaded, for each weight. Rows differ in scale, which a `Climber` undoes. */
  get gradient(): Float32Array {
    return this.floats.slice();
  }

  /** Asks for the scores of a state's candidates to rise by these slopes, whose sum is 0. */
  reward(state: number, wanted: readonly number[]): void {
    const slopes = thinned(wanted);
    const { learning, starts, rowBytes, headAt } = this;
    const gradient = this.floats.byteOffset;
    const offset = gradient + 4 * headRows(this.shape) * SECOND_WIDTH - 2 * this.rowsAt;
    let any = false;
    for (let i = 0; i < slopes.length; i++) {
      if (slopes[i] === 0) continue;
      if (!any) this.stateSlopes.fill(0);
      any = true;
      const slot = state + 1 + i;
      const units = this.unitsAt + slot * this.slotBytes;
      learning.unscore(rowBytes, headAt, gradient, units, slopes[i]!, SLOPES_AT, STATE_SLOPES_AT);
      learning.scatter(rowBytes, offset, starts[slot]!, starts[slot + 1]!, SLOPES_AT);
    }
    if (any) learning.scatter(rowBytes, offset, starts[state]!, starts[state + 1]!, STATE_SLOPES_AT);
  }
}
