import { createHash, randomInt } from "node:crypto";
import type { World } from "../../table/state/table.ts";

/** Tokens and seat links are long random numbers, so a plain hash is enough. */
export function digest(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

export function random(): number {
  return randomInt(2 ** 32) / 2 ** 32;
}

export function worldNow(): World {
  return { now: Date.now(), random, digest };
}
