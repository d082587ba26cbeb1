import { KERNEL } from "./scoring.generated.ts";
import { type Heap, heapOf, link } from "./wasm.ts";

interface Kernel {
  gather(rowBytes: number, from: number, to: number, base: number, out: number): void;
  score(rowBytes: number, head: number, units: number): number;
  round(from: number, count: number, scale: number, to: number): void;
}

export interface Shape {
  readonly features: number;
  /** Of the first layer: a multiple of 64. */
  readonly width: number;
}

export const SECOND_WIDTH = 32;
/** The second layer has a row for each unit of the first, then its biases, the output weights and padding. */
export const headRows = ({ width }: Shape): number => width + 8;
/** The second layer's weights come first, then a row of the first layer for each feature. */
export const weightCount = (shape: Shape): number =>
  headRows(shape) * SECOND_WIDTH + shape.features * shape.width;

/** The first layer adds whole numbers, which is twice as quick: weights in 256ths, and inputs in eighths. */
const WEIGHT_STEPS = 256;
const INPUT_STEPS = 8;
export const SUM_STEPS = WEIGHT_STEPS * INPUT_STEPS;
const INPUTS_A_SLOT = 64;
/** Before this lies scratch space, and from here a row of zeros. */
const ZEROS = 4096;

/** Hands out the rows for a network's features, a block at a time. */
export class Layout {
  private rows = 0;

  /** The first row of a new block with these dimensions. */
  block(...dimensions: number[]): number {
    const first = this.rows;
    this.rows += dimensions.reduce((rows, dimension) => rows * dimension, 1);
    return first;
  }

  /** The rows are padded for the kernels, which take eight at a time. */
  shape(width: number): Shape {
    return { features: Math.ceil(this.rows / 8) * 8, width };
  }
}

/**
 * Scores candidates that share a state, from sparse features. `add` the state's features and `endState`;
 * then for each candidate `add` its own and `endCandidate`. Each of these fills a slot until `clear`.
 */
export class Network {
  readonly shape: Shape;
  protected readonly heap: Heap;
  protected readonly rowBytes: number;
  /** Both layers' sums for one state or candidate. */
  protected readonly slotBytes: number;
  protected readonly unitsAt: number;
  protected readonly rowsAt: number;
  protected readonly headAt: number;
  /** Room for a float for each weight: where they are loaded, and where a learner keeps its gradient. */
  protected readonly floats: Float32Array;
  /** The address at which each slot's inputs start. */
  protected readonly starts: Int32Array;
  protected slot = 0;
  private readonly kernel: Kernel;
  private readonly inputs: Int32Array;
  private next = 0;
  private state = 0;

  /** The default slots hold any one decision. */
  constructor(shape: Shape, slots = 512) {
    this.shape = shape;
    this.rowBytes = 2 * shape.width;
    this.slotBytes = this.rowBytes + 4 * SECOND_WIDTH;
    this.unitsAt = ZEROS + this.rowBytes;
    const inputsAt = this.unitsAt + slots * this.slotBytes;
    this.rowsAt = inputsAt + slots * INPUTS_A_SLOT * 8;
    this.headAt = this.rowsAt + shape.features * this.rowBytes;
    const floatsAt = this.headAt + 4 * headRows(shape) * SECOND_WIDTH;
    this.heap = heapOf(floatsAt + 4 * weightCount(shape));
    this.kernel = link(KERNEL, this.heap);
    this.floats = new Float32Array(this.heap.buffer, floatsAt, weightCount(shape));
    this.inputs = new Int32Array(this.heap.buffer);
    this.starts = new Int32Array(slots + 1).fill(inputsAt);
    this.clear();
  }

  load(weights: Float32Array): void {
    const { shape, floats } = this;
    const head = new Float32Array(this.heap.buffer, this.headAt, headRows(shape) * SECOND_WIDTH);
    for (let i = 0; i < head.length; i++)
      head[i] = i < shape.width * SECOND_WIDTH ? weights[i]! / SUM_STEPS : weights[i]!;
    floats.set(weights);
    this.kernel.round(
      floats.byteOffset + head.byteLength,
      floats.length - head.length,
      WEIGHT_STEPS,
      this.rowsAt,
    );
    floats.fill(0);
  }

  clear(): void {
    this.slot = 0;
    this.next = this.starts[0]! >> 2;
  }

  /** A `sign` of -1 takes back a feature of the state. */
  add(row: number, sign = 1): void {
    this.addSteps(row, sign * INPUT_STEPS);
  }

  /** Adds a feature in part, from 0 to 1. */
  addShare(row: number, share: number): void {
    const steps = (share * INPUT_STEPS + 0.5) | 0;
    if (steps > 0) this.addSteps(row, steps);
  }

  /** Adds a number from 0 to `last`, shared between the rows of the whole numbers on either side. */
  addBetween(first: number, position: number, last: number): void {
    const steps = position < last ? (position * INPUT_STEPS + 0.5) | 0 : last * INPUT_STEPS;
    const row = first + ((steps / INPUT_STEPS) | 0);
    const above = steps % INPUT_STEPS;
    this.addSteps(row, INPUT_STEPS - above);
    if (above > 0) this.addSteps(row + 1, above);
  }

  endState(): void {
    this.state = this.gather(ZEROS);
  }

  endCandidate(): number {
    return this.kernel.score(this.rowBytes, this.headAt, this.gather(this.state));
  }

  private addSteps(row: number, steps: number): void {
    const { inputs, next } = this;
    inputs[next] = this.rowsAt + row * this.rowBytes;
    inputs[next + 1] = steps;
    this.next = next + 2;
  }

  private gather(base: number): number {
    const units = this.unitsAt + this.slot * this.slotBytes;
    this.kernel.gather(this.rowBytes, this.starts[this.slot]!, this.next << 2, base, units);
    this.starts[++this.slot] = this.next << 2;
    return units;
  }
}
