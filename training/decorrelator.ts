import { floatsOf, heapOf, link } from "../src/bots/network/wasm.ts";
import { KERNEL } from "./kernels/matrices.generated.ts";

interface Kernel {
  multiply(
    left: number,
    right: number,
    out: number,
    rows: number,
    inner: number,
    columns: number,
    keep: number,
  ): void;
  transpose(from: number, to: number, rows: number, columns: number): void;
  invert(matrix: number, size: number): void;
}

/** Added to the correlations' diagonal, so that no direction is stretched without bound. */
const DAMPING = 0.3;
const STEPS_A_SAMPLE = 4;
const KEEP = 0.98;
const STEPS_AN_INVERSE = 128;

/**
 * Features that come together, and units that fire together, have slopes that move together. Plain steps go back
 * and forth along those few directions and hardly move along the rest. This divides a layer's steps by the
 * correlations among its rows and among its columns, much as Shampoo and K-FAC do.
 */
export class Decorrelator {
  /** All that must be kept to go on: the sums of products on both sides, and their inverses. */
  readonly saved: Float32Array;
  private readonly kernel: Kernel;
  private readonly step: Float32Array;
  private readonly spare: Float32Array;
  private readonly sides: { size: number; products: Float32Array; inverse: Float32Array }[];

  constructor(rows: number, columns: number) {
    const savedLength = 2 * (rows * rows + columns * columns);
    const heap = heapOf(4 * (savedLength + 2 * rows * columns));
    const floats = floatsOf(heap);
    this.kernel = link(KERNEL, heap);
    this.saved = new Float32Array(heap.buffer, 0, savedLength);
    this.sides = [rows, columns].map((size) => ({
      size,
      products: floats(size * size),
      inverse: floats(size * size),
    }));
    this.step = floats(rows * columns);
    this.spare = floats(rows * columns);
  }

  /** Changes a step in place, and keeps its length. `count` is of the steps before it. */
  apply(step: Float32Array, count: number): void {
    const { kernel, sides } = this;
    const [rows, columns] = [sides[0]!, sides[1]!];
    const [at, spare] = [this.step.byteOffset, this.spare.byteOffset];
    this.step.set(step);
    if (count % STEPS_A_SAMPLE === 0 || count < 32) {
      kernel.transpose(at, spare, rows.size, columns.size);
      kernel.multiply(at, spare, rows.products.byteOffset, rows.size, columns.size, rows.size, KEEP);
      kernel.multiply(spare, at, columns.products.byteOffset, columns.size, rows.size, columns.size, KEEP);
    }
    if (count === 16 || count === 64 || (count > 0 && count % STEPS_AN_INVERSE === 0)) this.invert();
    if (count < 16) return;
    kernel.multiply(rows.inverse.byteOffset, at, spare, rows.size, rows.size, columns.size, 0);
    kernel.multiply(spare, columns.inverse.byteOffset, at, rows.size, columns.size, columns.size, 0);
    const scale = Math.sqrt(sumOfSquares(step) / sumOfSquares(this.step));
    for (let i = 0; i < step.length; i++) step[i] = scale * this.step[i]!;
  }

  private invert(): void {
    for (const { size, products, inverse } of this.sides) {
      let mean = 0;
      for (let i = 0; i < size; i++) mean += products[i * size + i]! / size;
      for (let i = 0; i < inverse.length; i++) inverse[i] = products[i]! / mean;
      for (let i = 0; i < size; i++) inverse[i * size + i]! += DAMPING;
      this.kernel.invert(inverse.byteOffset, size);
    }
  }
}

function sumOfSquares(numbers: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < numbers.length; i++) sum += numbers[i]! * numbers[i]!;
  return sum;
}
