// AssemblyScript. Matrices of floats, row by row, whose sides are multiples of 8. Every usize is a byte address.

@inline function plus(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** out = keep × out + left × right, where left is rows × inner. Four rows by eight columns stay in registers. */
export function multiply(left: usize, right: usize, out: usize, rows: i32, inner: i32, columns: i32, keep: f32): void {
  const across = usize(inner) << 2, down = usize(columns) << 2, keeps = f32x4.splat(keep);
  for (let row: usize = 0; row < usize(rows); row += 4) {
    for (let column: usize = 0; column < down; column += 32) {
      const o0 = out + row * down + column, o1 = o0 + down, o2 = o1 + down, o3 = o2 + down;
      let a = f32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
      const end = left + (row + 1) * across;
      for (let l = end - across, r = right + column; l < end; l += 4, r += down) {
        const low = v128.load(r), high = v128.load(r, 16);
        let x = v128.load32_splat(l);
        a = plus(a, low, x); b = plus(b, high, x);
        x = v128.load32_splat(l + across);
        c = plus(c, low, x); d = plus(d, high, x);
        x = v128.load32_splat(l + 2 * across);
        e = plus(e, low, x); f = plus(f, high, x);
        x = v128.load32_splat(l + 3 * across);
        g = plus(g, low, x); h = plus(h, high, x);
      }
      v128.store(o0, plus(a, v128.load(o0), keeps)); v128.store(o0, plus(b, v128.load(o0, 16), keeps), 16);
      v128.store(o1, plus(c, v128.load(o1), keeps)); v128.store(o1, plus(d, v128.load(o1, 16), keeps), 16);
      v128.store(o2, plus(e, v128.load(o2), keeps)); v128.store(o2, plus(f, v128.load(o2, 16), keeps), 16);
      v128.store(o3, plus(g, v128.load(o3), keeps)); v128.store(o3, plus(h, v128.load(o3, 16), keeps), 16);
    }
  }
}

export function transpose(from: usize, to: usize, rows: i32, columns: i32): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      store<f32>(to + 4 * (column * rows + row), load<f32>(from + 4 * (row * columns + column)));
  }
}

/** Inverts a positive definite matrix in place, by Gauss and Jordan's elimination. */
export function invert(matrix: usize, size: i32): void {
  const down = usize(size) << 2, end = matrix + usize(size) * down;
  for (let pivot: usize = 0, own = matrix; pivot < down; pivot += 4, own += down) {
    const scale = f32x4.splat(1 / load<f32>(own + pivot));
    store<f32>(own + pivot, 1);
    for (let i = own; i < own + down; i += 16) v128.store(i, f32x4.mul(v128.load(i), scale));
    for (let row = matrix; row < end; row += down) {
      const factor = load<f32>(row + pivot);
      if (row == own || factor == 0) continue;
      const x = f32x4.splat(-factor);
      store<f32>(row + pivot, 0);
      for (let i: usize = 0; i < down; i += 32) {
        v128.store(row + i, plus(v128.load(row + i), v128.load(own + i), x));
        v128.store(row + i, plus(v128.load(row + i, 16), v128.load(own + i, 16), x), 16);
      }
    }
  }
}
