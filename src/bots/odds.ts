const MOST_CARDS = 12;
export const SHARE_STEPS = 64;
/** A row has the chances of at least -4 cards, -3 and so on up to 19, so that the kernels can read it unchecked. */
export const BELOW_NONE = 4;
export const CHANCES_A_ROW = 24;

const rowOf = (cards: number, step: number): number =>
  (cards * (SHARE_STEPS + 1) + step) * CHANCES_A_ROW + BELOW_NONE;

/** By the number of cards, the chance of holding each, and the number wanted: the chance of at least so many. */
export const CHANCES = new Float32Array(rowOf(MOST_CARDS + 1, 0));
for (let step = 0; step <= SHARE_STEPS; step++) {
  const share = step / SHARE_STEPS;
  for (let cards = 0; cards <= MOST_CARDS; cards++) {
    const row = rowOf(cards, step);
    const fewer = rowOf(cards - 1, step);
    CHANCES.fill(1, row - BELOW_NONE, row + 1);
    for (let k = 1; k <= cards; k++) {
      CHANCES[row + k] = share * CHANCES[fewer + k - 1]! + (1 - share) * CHANCES[fewer + k]!;
    }
  }
}

/** The chance of holding at least `wanted` of some `cards`, if each is held with the chance `share`. */
export function chanceOfAtLeast(wanted: number, cards: number, share: number): number {
  return wanted <= 0 ? 1 : CHANCES[rowOf(cards, (share * SHARE_STEPS + 0.5) | 0) + wanted]!;
}
