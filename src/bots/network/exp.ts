/**
 * e to a power between -20 and 20, to ten digits. It only adds, multiplies and divides, which every engine
 * rounds alike, whereas the built-in functions differ in the last digit and so could tip a close choice.
 */
export function exp(power: number): number {
  const x = power / 1024;
  let result = 1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24 + x / 120))));
  for (let squarings = 0; squarings < 10; squarings++) result *= result;
  return result;
}
