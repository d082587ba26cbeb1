import type { Random } from "../../rules/random.ts";

// No vowels, so no words, and few pairs that look or sound alike.
const ALPHABET = "CFHJKLMQRWXYZ34679";
export const CODE_LENGTH = 6;

export function newCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET[Math.floor(random() * ALPHABET.length)]).join("");
}

/** The code in what someone typed or pasted: any case, spaces or dashes, or a whole invitation. */
export function parseCode(text: string): string | null {
  const typed = text.normalize("NFKC").toUpperCase();
  const code = /#\/TABLE\/(\w+)/.exec(typed)?.[1] ?? typed.replace(/[^\p{L}\p{N}]/gu, "");
  return code.length === CODE_LENGTH && [...code].every((letter) => ALPHABET.includes(letter)) ? code : null;
}

/** A table's page. With a pass, it is a private one-use link to a seat rather than an invitation. */
export function tableLink(serverUrl: string, code: string, pass?: string): string {
  return `${serverUrl.replace(/\/+$/, "")}/#/table/${code}${pass ? `/seat/${pass}` : ""}`;
}
