import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

/** A phone may add a space to what is typed, or compose an accent its own way. */
const hashOf = (text: string): Buffer => createHash("sha256").update(text.normalize("NFKC").trim()).digest();

/** The time that it takes tells nothing of the secret. */
export function isSecret(given: string | undefined, secret: string): boolean {
  return given !== undefined && timingSafeEqual(hashOf(given), hashOf(secret));
}

export function bearerOf({ headers }: IncomingMessage): string | undefined {
  return /^bearer (.+)/i.exec(headers.authorization ?? "")?.[1];
}
