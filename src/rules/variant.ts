import {
  HOUSE_RULE_NAMES,
  HOUSE_RULES,
  type HouseRule,
  type HouseRules,
  STANDARD_GAME,
} from "./house-rules.ts";

/** A whole set of house rules. `name` is empty if nobody has given it one. */
export interface Variant {
  name: string;
  rules: HouseRules;
}

/** In characters. */
export const MAX_VARIANT_NAME = 40;

// A code is parts joined by dots: `rule-value` for each rule that differs from the standard game, the name in
// base64url, and last a check of all that, so that a code cut short is never taken for one with fewer rules.
// Links and storage hold codes, so none of this may change.
const NAME = "name";
const MAX_CODE_LENGTH = 2000;

/** Such as `chores-true.taxes-none.v1x9k2a`. It needs no escaping in an address. */
export function encodeVariant({ name = "", rules }: { name?: string; rules: Partial<HouseRules> }): string {
  const differing = HOUSE_RULE_NAMES.filter(
    (rule) => (rules[rule] ?? STANDARD_GAME[rule]) !== STANDARD_GAME[rule],
  );
  const parts = differing.sort().map((rule) => `${rule}-${rules[rule]}`);
  if (name !== "") parts.push(`${NAME}-${toBase64Url(name)}`);
  return [...parts, checkOf(parts)].join(".");
}

/** `newer` is for a whole code with a rule or a choice that this version does not have. */
export function decodeVariant(code: string): Variant | "damaged" | "newer" {
  if (code.length > MAX_CODE_LENGTH) return "damaged";
  // A mail may wrap a link, and a sentence may end right after it.
  const bare = code.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "").replace(/[^a-z0-9]+$/i, "");
  const parts = bare.split(".");
  if (parts.pop() !== checkOf(parts)) return "damaged";
  const variant = { name: "", rules: { ...STANDARD_GAME } };
  for (const part of parts) {
    const [, key, text = ""] = /^(\w+)-(.*)$/.exec(part) ?? [];
    if (key === NAME) {
      const name = fromBase64Url(text);
      if (name === null) return "damaged";
      variant.name = name;
      continue;
    }
    const rule = HOUSE_RULE_NAMES.find((name) => name === key);
    const value = rule && valuesOf(HOUSE_RULES[rule]).find((value) => String(value) === text);
    if (value === undefined) return "newer";
    Object.assign(variant.rules, { [rule!]: value });
  }
  return variant;
}

/** All that a rule can be set to. */
export function valuesOf(rule: HouseRule): readonly (string | number | boolean)[] {
  return "choices" in rule ? rule.choices : Array.from({ length: rule.most }, (_, index) => index + 1);
}

/** A `v`, then the 32 bits of FNV-1a in base 36. */
function checkOf(parts: readonly string[]): string {
  let hash = 0x811c9dc5;
  for (const character of parts.join(".")) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return `v${(hash >>> 0).toString(36)}`;
}

function toBase64Url(text: string): string {
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(text)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): string | null {
  try {
    const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    return null;
  }
}
