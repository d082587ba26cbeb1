import { KERNEL } from "./kernel.generated.ts";

// Typed here because TypeScript keeps WebAssembly with the DOM, which the bots must do without.
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

interface Kernel {
  gather(rows: number, from: number, to: number, base: number, out: number): void;
  score(head: number, units: number): number;
}

/** Weights come in rows as wide as the first layer: the head's, then one for each feature. */
export const WIDTH = 128;
const SECOND_WIDTH = 32;
export const HEAD_ROWS = SECOND_WIDTH + 1;
export const weightCount = (features: number): number => (HEAD_ROWS + features) * WIDTH;
export const ROW_BYTES = WIDTH * 4;
/** Both layers' sums for one state or candidate. */
export const SLOT_BYTES = ROW_BYTES + SECOND_WIDTH * 4;
const INPUTS_A_SLOT = 64;
const ZEROS = ROW_BYTES;
const PAGE_BYTES = 65536;

/** Hands out the rows for a network's features, a block at a time. */
export class Layout {
  size = 0;

  /** The first row of a new block with these dimensions. */
  block(...dimensions: number[]): number {
    const first = this.size;
    this.size += dimensions.reduce((rows, dimension) => rows * dimension, 1);
    return first;
  }
}

/**
 * Scores candidates that share a state, from sparse features. `add` the state's features and `endState`;
 * then for each candidate `add` its own and `endCandidate`. Each of these fills a slot until `clear`.
 */
export class Network {
  readonly weights: Float32Array;
  protected readonly memory: { buffer: ArrayBuffer };
  protected readonly unitsAt = 4 * ROW_BYTES;
  protected readonly weightsAt: number;
  protected readonly rowsAt: number;
  /** The address at which each slot's inputs start. */
  protected readonly starts: Int32Array;
  protected slot = 0;
  private readonly kernel: Kernel;
  private readonly rows: Int32Array;
  private readonly values: Float32Array;
  private next = 0;
  private state = 0;

  /** The default slots hold any one decision. `copies` leaves room after the weights for a learner's arrays. */
  constructor(features: number, slots = 512, copies = 1) {
    const size = weightCount(features);
    const inputsAt = this.unitsAt + slots * SLOT_BYTES;
    this.weightsAt = inputsAt + slots * INPUTS_A_SLOT * 8;
    this.rowsAt = this.weightsAt + HEAD_ROWS * ROW_BYTES;
    const initial = Math.ceil((this.weightsAt + copies * size * 4) / PAGE_BYTES);
    this.memory = new WebAssembly.Memory({ initial });
    this.kernel = this.link(KERNEL);
    this.weights = new Float32Array(this.memory.buffer, this.weightsAt, size);
    this.rows = new Int32Array(this.memory.buffer);
    this.values = new Float32Array(this.memory.buffer);
    this.starts = new Int32Array(slots + 1).fill(inputsAt);
    this.clear();
  }

  clear(): void {
    this.slot = 0;
    this.next = this.starts[0]! >> 2;
  }

  add(row: number, value = 1): void {
    this.rows[this.next] = row;
    this.values[this.next + 1] = value;
    this.next += 2;
  }

  /** Adds a number from 0 to `last`, shared between the rows of the whole numbers on either side. */
  addBetween(first: number, position: number, last: number): void {
    const below = position < last ? position | 0 : last;
    const above = position < last ? position - below : 0;
    if (above < 0.98) this.add(first + below, 1 - above);
    if (above > 0.02) this.add(first + below + 1, above);
  }

  endState(): void {
    this.state = this.gather(ZEROS);
  }

  endCandidate(): number {
    return this.kernel.score(this.weightsAt, this.gather(this.state));
  }

  protected link<Exports>(base64: string): Exports {
    const module = new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    return new WebAssembly.Instance(module, { env: { memory: this.memory } }).exports as Exports;
  }

  private gather(base: number): number {
    const units = this.unitsAt + this.slot * SLOT_BYTES;
    this.kernel.gather(this.rowsAt, this.starts[this.slot]!, this.next << 2, base, units);
    this.starts[++this.slot] = this.next << 2;
    return units;
  }
}
