const MOST_CARDS = 12;
const STEPS = 64;
const ROW = 17;

const tails = new Float32Array((MOST_CARDS + 1) * (STEPS + 1) * ROW);
for (let step = 0; step <= STEPS; step++) {
  const share = step / STEPS;
  tails[step * ROW] = 1;
  for (let cards = 1; cards <= MOST_CARDS; cards++) {
    const row = (cards * (STEPS + 1) + step) * ROW;
    const fewer = row - (STEPS + 1) * ROW;
    tails[row] = 1;
    for (let k = 1; k <= cards; k++) {
      tails[row + k] = share * tails[fewer + k - 1]! + (1 - share) * tails[fewer + k]!;
    }
  }
}

/** The chance of holding at least `wanted` of some `cards`, if each is held with the chance `share`. */
export function chanceOfAtLeast(wanted: number, cards: number, share: number): number {
  return wanted <= 0 ? 1 : tails[(cards * (STEPS + 1) + ((share * STEPS + 0.5) | 0)) * ROW + wanted]!;
}
