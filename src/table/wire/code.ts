import type { Random } from "../../rules/random.ts";

// No vowels, so no words, and few pairs that look or sound alike.
const ALPHABET = "CFHJKLMQRWXYZ34679";
export const CODE_LENGTH = 6;

export function newCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET[Math.floor(random() * ALPHABET.length)]).join("");
}

/** More than any message that carries an invitation. */
const MOST_PASTED = 2000;

function isCode(text: string): boolean {
  return text.length === CODE_LENGTH && [...text].every((letter) => ALPHABET.includes(letter));
}

/** The code in what someone typed or pasted: any case, spaces or dashes, words round it, or a whole invitation. */
export function parseCode(text: string): string | null {
  const typed = text.slice(0, MOST_PASTED).normalize("NFKC").toUpperCase();
  // Messengers wrap a link in one of their own, and add to its end.
  const linked = /(?:#|%23)(?:\/|%2F)TABLE(?:\/|%2F)([A-Z\d]+)/.exec(typed)?.[1];
  if (linked) return isCode(linked) ? linked : null;
  const words = typed.match(/[A-Z\d]+/g) ?? [];
  const joined = words.flatMap((_, first) =>
    Array.from({ length: CODE_LENGTH }, (_, more) => words.slice(first, first + more + 1).join("")),
  );
  const whole = words.filter(isCode);
  const codes = new Set(whole.length > 0 ? whole : joined.filter(isCode));
  return codes.size === 1 ? [...codes][0]! : null;
}

/** A table's page. With a secret, it is a seat link, private and for one use, rather than an invitation. */
export function tableLink(serverUrl: string, code: string, secret?: string): string {
  return `${serverUrl.replace(/\/+$/, "")}/#/table/${code}${secret ? `/seat/${secret}` : ""}`;
}
