// AssemblyScript. Scoring with a network of two layers. Every usize is a byte address, or a number of bytes.
// The first layer is in 16-bit whole numbers, `rowBytes` a row. An input is 8 bytes: its row's address, and its value.
// The head is the second layer: 32 floats for each unit of the first, then 32 biases, then 32 output weights.

@inline function plusRow(sum: v128, weights: v128, value: v128): v128 {
  return i16x8.add_sat_s(sum, i16x8.mul(weights, value));
}

@inline function plus(sum: v128, weights: v128, value: v128): v128 {
  return f32x4.add(sum, f32x4.mul(weights, value));
}

@inline function through(sums: v128, weights: usize): v128 {
  return f32x4.mul(f32x4.pmax(f32x4.splat(0), sums), v128.load(weights));
}

/** A bit for each of 16 units that is on. */
@inline function onAmong(units: usize): u64 {
  const on = i8x16.gt_s(i8x16.narrow_i16x8_s(v128.load(units), v128.load(units, 16)), i8x16.splat(0));
  return u64(u32(i8x16.bitmask(on)));
}

/** out = base + the inputs' rows, 64 units at a time so that the sums stay in registers. */
export function gather(rowBytes: usize, from: usize, to: usize, base: usize, out: usize): void {
  for (let part: usize = 0; part < rowBytes; part += 128) {
    const s = base + part;
    let a = v128.load(s), b = v128.load(s, 16), c = v128.load(s, 32), d = v128.load(s, 48);
    let e = v128.load(s, 64), f = v128.load(s, 80), g = v128.load(s, 96), h = v128.load(s, 112);
    for (let input = from; input < to; input += 8) {
      const w = part + load<u32>(input);
      const x = v128.load16_splat(input, 4);
      a = plusRow(a, v128.load(w), x); b = plusRow(b, v128.load(w, 16), x);
      c = plusRow(c, v128.load(w, 32), x); d = plusRow(d, v128.load(w, 48), x);
      e = plusRow(e, v128.load(w, 64), x); f = plusRow(f, v128.load(w, 80), x);
      g = plusRow(g, v128.load(w, 96), x); h = plusRow(h, v128.load(w, 112), x);
    }
    const o = out + part;
    v128.store(o, a); v128.store(o, b, 16); v128.store(o, c, 32); v128.store(o, d, 48);
    v128.store(o, e, 64); v128.store(o, f, 80); v128.store(o, g, 96); v128.store(o, h, 112);
  }
}

/** Scores the sums at `units`, and leaves the second layer's 32 after them. */
export function score(rowBytes: usize, head: usize, units: usize): f32 {
  const s = head + (rowBytes << 6);
  let a = v128.load(s), b = v128.load(s, 16), c = v128.load(s, 32), d = v128.load(s, 48);
  let e = v128.load(s, 64), f = v128.load(s, 80), g = v128.load(s, 96), h = v128.load(s, 112);
  for (let part: usize = 0; part < rowBytes; part += 128) {
    const first = units + part;
    let on = onAmong(first) | (onAmong(first + 32) << 16) | (onAmong(first + 64) << 32) | (onAmong(first + 96) << 48);
    for (; on != 0; on &= on - 1) {
      const unit = part + (usize(ctz(on)) << 1);
      const w = head + (unit << 6);
      const x = f32x4.convert_i32x4_s(i32x4.splat(load<i16>(units + unit)));
      a = plus(a, v128.load(w), x); b = plus(b, v128.load(w, 16), x);
      c = plus(c, v128.load(w, 32), x); d = plus(d, v128.load(w, 48), x);
      e = plus(e, v128.load(w, 64), x); f = plus(f, v128.load(w, 80), x);
      g = plus(g, v128.load(w, 96), x); h = plus(h, v128.load(w, 112), x);
    }
  }
  const o = units + rowBytes;
  v128.store(o, a); v128.store(o, b, 16); v128.store(o, c, 32); v128.store(o, d, 48);
  v128.store(o, e, 64); v128.store(o, f, 80); v128.store(o, g, 96); v128.store(o, h, 112);
  const sum = f32x4.add(
    f32x4.add(f32x4.add(through(a, s + 128), through(b, s + 144)), f32x4.add(through(c, s + 160), through(d, s + 176))),
    f32x4.add(f32x4.add(through(e, s + 192), through(f, s + 208)), f32x4.add(through(g, s + 224), through(h, s + 240))),
  );
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3);
}

/** Rounds `count` floats, times `scale`, to 16 bits each. */
export function round(from: usize, count: usize, scale: f32, to: usize): void {
  const scales = f32x4.splat(scale);
  for (let i: usize = 0; i < count; i += 8) {
    const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(from + 4 * i), scales)));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(from + 4 * i, 16), scales)));
    v128.store(to + 2 * i, i16x8.narrow_i32x4_s(low, high));
  }
}
