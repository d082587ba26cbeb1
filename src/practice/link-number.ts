/** A number is multiplied by this prime, so that a changed, swapped or lost character leaves a remainder. */
const CHECK = 1_679_609n;

/** `digits` come lowest first, and `above` stands above them all. */
export function numberOf(digits: readonly number[], base: number, above = 0n): bigint {
  return digits.reduceRight((number, digit) => number * BigInt(base) + BigInt(digit), above);
}

/** In digits and small letters, for a link. */
export function writeChecked(number: bigint): string {
  return (number * CHECK).toString(36);
}

/** Null if the digits and small letters are not as they were written. */
export function readChecked(text: string): bigint | null {
  const digits = [...text].reverse().map((digit) => Number.parseInt(digit, 36));
  const number = numberOf(digits, 36);
  return number % CHECK === 0n ? number / CHECK : null;
}
