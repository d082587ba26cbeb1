export const MAX_NAME_LENGTH = 20;
export const MAX_CHAT_LENGTH = 300;
export const MAX_DECREE_LENGTH = 80;
const LIMITS = { name: MAX_NAME_LENGTH, chat: MAX_CHAT_LENGTH, decree: MAX_DECREE_LENGTH };

type Kind = keyof typeof LIMITS;
type Fault<Of extends Kind> = `${Of}-${"empty" | "too-long"}`;

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{White_Space}\p{M}\u2800]/gu;
// Controls, and the overrides that would reorder the text around a name. Joiners stay, for emoji.
const UNRULY = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
/** A family emoji takes 11 code units. More than that for each character is a tower of accents. */
const UNITS_A_CHARACTER = 12;

/** Text as it was meant: composed, on one line, with single spaces. */
export function tidyText(text: string): string {
  return text.normalize("NFC").replace(/\s/g, " ").replace(UNRULY, "").replace(/ +/g, " ").trim();
}

export function isBlank(text: string): boolean {
  return text.replace(INVISIBLE, "") === "";
}

/** Counts characters as a reader does. */
export function isLongerThan(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  return text.length > limit * UNITS_A_CHARACTER || [...new Intl.Segmenter().segment(text)].length > limit;
}

/** Whether two names would be mistaken for each other. */
export function isSameName(a: string, b: string): boolean {
  const looks = (name: string): string =>
    name
      .normalize("NFKC")
      .replace(/[\p{Default_Ignorable_Code_Point}\s]/gu, "")
      .toLowerCase();
  return looks(a) === looks(b);
}

/** What is wrong with tidied text of this kind, if anything. */
export function faultInText<Of extends Kind>(kind: Of, text: string): Fault<Of> | null {
  if (isBlank(text)) return `${kind}-empty`;
  return isLongerThan(text, LIMITS[kind]) ? `${kind}-too-long` : null;
}

/** The same for a name among these others. */
export function faultInName(name: string, others: readonly string[]): Fault<"name"> | "name-taken" | null {
  const isTaken = (): boolean => others.some((other) => isSameName(name, other));
  return faultInText("name", name) ?? (isTaken() ? "name-taken" : null);
}
