// AssemblyScript. Gradients for the network of scoring.as, in the same memory, whose first 128 bytes are scratch.
// The output weights get none: the second layer can scale its own units.

@inline function addTo(address: usize, slope: v128, value: v128): void {
  v128.store(address, f32x4.add(v128.load(address), f32x4.mul(slope, value)));
}

@inline function dot(address: usize, a: v128, b: v128): v128 {
  return f32x4.add(f32x4.mul(v128.load(address), a), f32x4.mul(v128.load(address, 16), b));
}

/** Takes a score's slope back through the head. Sets `out` to the first layer's slopes, and adds them to `total`. */
export function unscore(rowBytes: usize, head: usize, gradient: usize, units: usize, slope: f32, out: usize, total: usize): void {
  const zero = f32x4.splat(0), one = f32x4.splat(1);
  for (let i: usize = 0; i < 128; i += 16) {
    const slopes = f32x4.mul(f32x4.splat(slope), v128.load(head + (rowBytes << 6) + i, 128));
    const back = v128.and(slopes, f32x4.gt(v128.load(units + rowBytes + i), zero));
    addTo(gradient + (rowBytes << 6) + i, back, one);
    v128.store(i, back);
  }
  for (let i: usize = 0; i < 2 * rowBytes; i += 16) v128.store(out + i, zero);
  const a = v128.load(0), b = v128.load(16), c = v128.load(32), d = v128.load(48);
  const e = v128.load(64), f = v128.load(80), g = v128.load(96), h = v128.load(112);
  for (let part: usize = 0; part < rowBytes; part += 128) {
    let on: u64 = 0;
    for (let i: usize = 0; i < 128; i += 16)
      on |= u64(i16x8.bitmask(i16x8.gt_s(v128.load(units + part + i), zero))) << u64(i >> 1);
    for (; on != 0; on &= on - 1) {
      const unit = part + (usize(ctz(on)) << 1);
      const w = head + (unit << 6), o = gradient + (unit << 6);
      const x = f32x4.convert_i32x4_s(i32x4.splat(load<i16>(units + unit)));
      addTo(o, a, x); addTo(o + 16, b, x); addTo(o + 32, c, x); addTo(o + 48, d, x);
      addTo(o + 64, e, x); addTo(o + 80, f, x); addTo(o + 96, g, x); addTo(o + 112, h, x);
      let sum = f32x4.add(f32x4.add(dot(w, a, b), dot(w + 32, c, d)), f32x4.add(dot(w + 64, e, f), dot(w + 96, g, h)));
      sum = f32x4.add(sum, f32x4.shuffle(sum, sum, 2, 3, 0, 1));
      store<f32>(out + 2 * unit, f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1));
    }
  }
  for (let i: usize = 0; i < 2 * rowBytes; i += 16) addTo(total + i, v128.load(out + i), one);
}

/** Adds the slopes to each input's row of the gradient, which lies at twice the row's address plus `offset`. */
export function scatter(rowBytes: usize, offset: usize, from: usize, to: usize, slopes: usize): void {
  for (let part: usize = 0; part < 2 * rowBytes; part += 128) {
    const s = slopes + part;
    const a = v128.load(s), b = v128.load(s, 16), c = v128.load(s, 32), d = v128.load(s, 48);
    const e = v128.load(s, 64), f = v128.load(s, 80), g = v128.load(s, 96), h = v128.load(s, 112);
    for (let input = from; input < to; input += 8) {
      const o = offset + part + (load<u32>(input) << 1);
      const x = f32x4.convert_i32x4_s(v128.load32_splat(input, 4));
      addTo(o, a, x); addTo(o + 16, b, x); addTo(o + 32, c, x); addTo(o + 48, d, x);
      addTo(o + 64, e, x); addTo(o + 80, f, x); addTo(o + 96, g, x); addTo(o + 112, h, x);
    }
  }
}
