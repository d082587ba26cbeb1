// AssemblyScript. Scoring with a network of two layers, 128 and 32 wide. Every usize is a byte address.
// An input is 8 bytes: a row of the first layer, and its value. The head is the second layer (128 x 32),
// its biases and the output weights. The first 512 bytes of memory are scratch.

@inline function plus(sum: v128, weights: v128, value: v128): v128 {
  return f32x4.add(sum, f32x4.mul(weights, value));
}

@inline function through(sum: v128, units: v128, weights: v128): v128 {
  return plus(sum, weights, f32x4.pmax(f32x4.splat(0), units));
}

/** out = base + the inputs' rows, 16 units at a time so that the sums stay in registers. */
export function gather(rows: usize, from: usize, to: usize, base: usize, out: usize): void {
  for (let part: usize = 0; part < 512; part += 64) {
    const s = base + part, first = rows + part;
    let a = v128.load(s), b = v128.load(s, 16), c = v128.load(s, 32), d = v128.load(s, 48);
    for (let input = from; input < to; input += 8) {
      const w = first + (load<u32>(input) << 9);
      const x = v128.load32_splat(input, 4);
      a = plus(a, v128.load(w), x); b = plus(b, v128.load(w, 16), x);
      c = plus(c, v128.load(w, 32), x); d = plus(d, v128.load(w, 48), x);
    }
    const o = out + part;
    v128.store(o, a); v128.store(o, b, 16); v128.store(o, c, 32); v128.store(o, d, 48);
  }
}

/** Scores the 128 sums at `units`, and leaves the second layer's 32 sums after them. */
export function score(head: usize, units: usize): f32 {
  // Most units are off. Listing the others first saves a mispredicted branch for each.
  let end: usize = 0;
  for (let unit: usize = 0; unit < 512; unit += 4) {
    store<u32>(end, unit);
    end += usize(load<i32>(units + unit) > 0) << 2;
  }
  let sum = f32x4.splat(0);
  for (let part: usize = 0; part < 128; part += 64) {
    const first = head + part, s = first + 16384;
    let a = v128.load(s), b = v128.load(s, 16), c = v128.load(s, 32), d = v128.load(s, 48);
    for (let listed: usize = 0; listed < end; listed += 4) {
      const unit = load<u32>(listed);
      const w = first + (unit << 5);
      const x = v128.load32_splat(units + unit);
      a = plus(a, v128.load(w), x); b = plus(b, v128.load(w, 16), x);
      c = plus(c, v128.load(w, 32), x); d = plus(d, v128.load(w, 48), x);
    }
    const o = units + 512 + part;
    v128.store(o, a); v128.store(o, b, 16); v128.store(o, c, 32); v128.store(o, d, 48);
    sum = through(through(sum, a, v128.load(s, 128)), b, v128.load(s, 144));
    sum = through(through(sum, c, v128.load(s, 160)), d, v128.load(s, 176));
  }
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3);
}
