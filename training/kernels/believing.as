// AssemblyScript. The arithmetic of a belief. Every usize is a byte address. A row is 16 floats, one for each rank,
// and rows for several opponents lie one after another.

@inline function sumOf(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

@inline function times(row: usize, factors: v128): v128 {
  return f32x4.mul(v128.load(row), factors);
}

/** out = left × right + least, for one row. */
export function weigh(left: usize, right: usize, least: f32, out: usize): void {
  for (let i: usize = 0; i < 64; i += 16)
    v128.store(out + i, f32x4.add(times(left + i, v128.load(right + i)), f32x4.splat(least)));
}

/** Scales each opponent's shares to the `room` in their hand, and each rank's to add up to 1, so many times. */
export function balance(shares: usize, count: usize, loose: usize, room: usize, rounds: i32): void {
  const end = shares + (count << 6), tiny = f32x4.splat(1e-20), one = f32x4.splat(1);
  for (let round = 0; round < rounds; round++) {
    let a = tiny, b = tiny, c = tiny, d = tiny;
    for (let row = shares, own = room; row < end; row += 64, own += 4) {
      const cards = sumOf(f32x4.add(
        f32x4.add(times(row, v128.load(loose)), times(row + 16, v128.load(loose, 16))),
        f32x4.add(times(row + 32, v128.load(loose, 32)), times(row + 48, v128.load(loose, 48))),
      ));
      const scale = f32x4.splat(load<f32>(own) / (cards + 1e-12));
      for (let i = row; i < row + 64; i += 16) v128.store(i, times(i, scale));
      a = f32x4.add(a, v128.load(row)); b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32)); d = f32x4.add(d, v128.load(row, 48));
    }
    a = f32x4.div(one, a); b = f32x4.div(one, b); c = f32x4.div(one, c); d = f32x4.div(one, d);
    for (let row = shares; row < end; row += 64) {
      v128.store(row, times(row, a)); v128.store(row + 16, times(row + 16, b));
      v128.store(row + 32, times(row + 32, c)); v128.store(row + 48, times(row + 48, d));
    }
  }
}

/** The sum of `worth` over the cards that one opponent is expected to hold. */
export function expect(share: usize, known: usize, loose: usize, worth: usize): f32 {
  let sum = f32x4.splat(0);
  for (let i: usize = 0; i < 64; i += 16)
    sum = f32x4.add(sum, times(worth + i, f32x4.add(v128.load(known + i), times(loose + i, v128.load(share + i)))));
  return sumOf(sum);
}

/**
 * Finds, for each opponent and rank, the address among `chances` of their holding at least no cards.
 * That table has rows of `rowLength`, by the number of loose cards and then by `steps` + 1 shares.
 */
export function locate(shares: usize, known: usize, count: usize, loose: usize, chances: usize, steps: f32, rowLength: f32, out: usize): void {
  for (let i: usize = 0; i < count << 6; i += 16) {
    const row = f32x4.add(times(loose + (i & 63), f32x4.splat(steps + 1)), f32x4.nearest(times(shares + i, f32x4.splat(steps))));
    const index = f32x4.sub(f32x4.mul(row, f32x4.splat(rowLength)), v128.load(known + i));
    v128.store(out + i, i32x4.add(i32x4.splat(chances), i32x4.shl(i32x4.trunc_sat_f32x4_s(index), 2)));
  }
}

/**
 * For four sizes of set from `size` up, fills tables of 16 ranks by 4 sizes at `out`: the chance that nobody has a
 * better set; how many worse sets of just that size they hold; then for each opponent the chance that they have no
 * better one, and in place of rank 0 how many ranks they hold so many of. One Jester is reckoned with.
 */
export function foresee(located: usize, cards: usize, count: usize, size: i32, out: usize): void {
  const zero = f32x4.splat(0), one = f32x4.splat(1), worse = out + 256;
  const sizes = f32x4.add(f32x4.splat(f32(size)), f32x4(0, 1, 2, 3));
  for (let i: usize = 0; i < 256; i += 16) {
    v128.store(out + i, one);
    v128.store(worse + i, zero);
  }
  for (let index: usize = 0; index < count; index++) {
    const own = out + 512 + (index << 8), rows = located + (index << 6);
    const fits = f32x4.le(sizes, v128.load32_splat(cards + (index << 2)));
    const jester = v128.and(v128.load32_splat(load<u32>(rows, 52), 4), f32x4.gt(sizes, one));
    let plain = one, wild = one, sets = zero, stopped = one;
    v128.store(own, one, 16);
    for (let rank: usize = 1; rank < 13; rank++) {
      const chances = load<u32>(rows + (rank << 2)) + (usize(size - 1) << 2), at = rank << 4;
      const enough = v128.and(v128.load(chances, 4), fits);
      plain = f32x4.mul(plain, f32x4.sub(one, enough));
      wild = f32x4.mul(wild, f32x4.sub(one, v128.and(v128.load(chances), fits)));
      sets = f32x4.add(sets, enough);
      // The floor keeps products out of the subnormal numbers, which are slow.
      stopped = f32x4.pmax(f32x4.splat(1e-3), f32x4.add(plain, f32x4.mul(jester, f32x4.sub(wild, plain))));
      v128.store(own + at, stopped, 16);
      v128.store(out + at, times(out + at + 16, stopped), 16);
      const exactly = f32x4.sub(enough, v128.and(v128.load(chances, 8), fits));
      v128.store(worse + at - 16, f32x4.add(v128.load(worse + at - 16), exactly));
    }
    v128.store(own, sets);
    v128.store(own, stopped, 224);
  }
  v128.store(out, v128.load(out, 208), 224);
  for (let at = worse + 160; at >= worse; at -= 16) v128.store(at, f32x4.add(v128.load(at), v128.load(at, 16)));
}
