// AssemblyScript. Gradients and updates for the network of scoring.as, in the same memory.

@inline function addTo(address: usize, slope: v128, value: v128): void {
  v128.store(address, f32x4.add(v128.load(address), f32x4.mul(slope, value)));
}

@inline function dot(address: usize, a: v128, b: v128): v128 {
  return f32x4.add(f32x4.mul(v128.load(address), a), f32x4.mul(v128.load(address, 16), b));
}

/** Takes a score's slope back through the head. Sets `out` to the 128 sums' slopes, and adds them to `total`. */
export function unscore(head: usize, gradient: usize, units: usize, slope: f32, out: usize, total: usize): void {
  const zero = f32x4.splat(0), one = f32x4.splat(1), slopes = f32x4.splat(slope);
  for (let i: usize = 0; i < 128; i += 16) {
    const sums = v128.load(units + i, 512);
    const back = v128.and(f32x4.mul(v128.load(head + i, 16512), slopes), f32x4.gt(sums, zero));
    addTo(gradient + 16512 + i, f32x4.pmax(zero, sums), slopes);
    addTo(gradient + 16384 + i, back, one);
    v128.store(i, back);
  }
  const a = v128.load(0), b = v128.load(16), c = v128.load(32), d = v128.load(48);
  const e = v128.load(64), f = v128.load(80), g = v128.load(96), h = v128.load(112);
  let end: usize = 0;
  for (let unit: usize = 0; unit < 512; unit += 4) {
    store<u32>(end, unit);
    end += usize(load<i32>(units + unit) > 0) << 2;
  }
  for (let i: usize = 0; i < 512; i += 16) v128.store(out + i, zero);
  for (let listed: usize = 0; listed < end; listed += 4) {
    const unit = load<u32>(listed);
    const w = head + (unit << 5), o = gradient + (unit << 5);
    const x = v128.load32_splat(units + unit);
    addTo(o, a, x); addTo(o + 16, b, x); addTo(o + 32, c, x); addTo(o + 48, d, x);
    addTo(o + 64, e, x); addTo(o + 80, f, x); addTo(o + 96, g, x); addTo(o + 112, h, x);
    let sum = f32x4.add(f32x4.add(dot(w, a, b), dot(w + 32, c, d)), f32x4.add(dot(w + 64, e, f), dot(w + 96, g, h)));
    sum = f32x4.add(sum, f32x4.shuffle(sum, sum, 2, 3, 0, 1));
    store<f32>(out + unit, f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1));
  }
  for (let i: usize = 0; i < 512; i += 16) addTo(total + i, v128.load(out + i), one);
}

/** Adds the 128 slopes to each input's row of the gradient. */
export function scatter(rows: usize, from: usize, to: usize, slopes: usize): void {
  for (let part: usize = 0; part < 512; part += 128) {
    const s = slopes + part;
    const a = v128.load(s), b = v128.load(s, 16), c = v128.load(s, 32), d = v128.load(s, 48);
    const e = v128.load(s, 64), f = v128.load(s, 80), g = v128.load(s, 96), h = v128.load(s, 112);
    for (let input = from; input < to; input += 8) {
      const o = rows + part + (load<u32>(input) << 9);
      const x = v128.load32_splat(input, 4);
      addTo(o, a, x); addTo(o + 16, b, x); addTo(o + 32, c, x); addTo(o + 48, d, x);
      addTo(o + 64, e, x); addTo(o + 80, f, x); addTo(o + 96, g, x); addTo(o + 112, h, x);
    }
  }
}

/**
 * One step of RMSProp up the gradient, which is then cleared. `weights`, their mean squared slopes and the
 * gradient lie one after another, `bytes` each.
 */
export function climb(weights: usize, bytes: usize, rate: f32, keep: f32, blend: f32, floor: f32): void {
  const zero = f32x4.splat(0), rates = f32x4.splat(rate), keeps = f32x4.splat(keep);
  const blends = f32x4.splat(blend), floors = f32x4.splat(floor);
  // Keeps unused weights out of the subnormal numbers, which are slow.
  const tiny = f32x4.splat(1e-12);
  for (let w = weights; w < weights + bytes; w += 16) {
    const slope = v128.load(w + 2 * bytes), old = v128.load(w + bytes);
    const square = f32x4.add(old, f32x4.mul(blends, f32x4.sub(f32x4.add(f32x4.mul(slope, slope), tiny), old)));
    const step = f32x4.div(f32x4.mul(rates, slope), f32x4.add(f32x4.sqrt(square), floors));
    v128.store(w, f32x4.add(f32x4.mul(v128.load(w), keeps), step));
    v128.store(w + bytes, square);
    v128.store(w + 2 * bytes, zero);
  }
}
