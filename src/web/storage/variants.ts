import { persisted } from "./storage.ts";

/** The codes of the variants that this device keeps, oldest first. One from a newer version stays, unread. */
export const variantCodes = persisted("variants");

export function addVariants(codes: readonly string[]): void {
  if (codes.some((code) => !variantCodes.peek().includes(code)))
    variantCodes.value = [...new Set([...variantCodes.peek(), ...codes])];
}
