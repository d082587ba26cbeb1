import { computed } from "@preact/signals";
import { type HouseRuleName, type HouseRules, STANDARD_GAME } from "../../rules/house-rules.ts";
import { decodeVariant, encodeVariant, MAX_VARIANT_NAME, type Variant } from "../../rules/variant.ts";
import { isBlank, isLongerThan, tidyText } from "../../table/state/typed-text.ts";
import t from "../platform/languages/texts/variant.ts";
import { addVariants, variantCodes } from "../storage/variants.ts";

/** Their names are translated, so links and tables know them by their rules. */
const SOCIETIES = {
  fair: { taxes: "none", firstLead: "lot" },
  harsh: { taxes: "peon-first", taxCards: 3, ties: "allowed" },
  upheaval: { firstLead: "peon", thronesFall: true },
} satisfies Record<string, Partial<HouseRules>>;

/** How a family likes its evening, in whatever society. */
const CUSTOMS = ["highestRank", "seating", "scoring", "hands", "chores", "decrees"] as const;

/** The variants that come with the game. All but the standard game keep the customs among the `present` rules. */
export function builtInVariants(present = STANDARD_GAME): Variant[] {
  const societies = (Object.keys(SOCIETIES) as (keyof typeof SOCIETIES)[]).map((society) => ({
    name: t(`sets.${society}`),
    rules: { ...limitedTo(CUSTOMS, present), ...SOCIETIES[society] },
  }));
  return [{ name: t("sets.book"), rules: STANDARD_GAME }, ...societies];
}

/** A code from a link or a file, whose name may be anything. */
export function readVariant(code: string): ReturnType<typeof decodeVariant> {
  const variant = decodeVariant(code);
  if (typeof variant === "string") return variant;
  const name = tidyText(variant.name);
  return isLongerThan(name, MAX_VARIANT_NAME) ? "damaged" : { ...variant, name: isBlank(name) ? "" : name };
}

export const keptVariants = computed(() =>
  variantCodes.value
    .map(readVariant)
    .filter((variant): variant is Variant => typeof variant === "object" && variant.name !== ""),
);

export function keptWith(rules: HouseRules): Variant | undefined {
  return keptVariants.value.find((kept) => isSameRules(kept.rules, rules));
}

export function keepVariant(variant: Variant): void {
  addVariants([encodeVariant(variant)]);
}

export function forgetVariant(variant: Variant): void {
  variantCodes.value = variantCodes.peek().filter((code) => {
    const kept = readVariant(code);
    return typeof kept === "string" || !isSameVariant(kept, variant);
  });
}

export function isSameVariant(a: Variant, b: Variant): boolean {
  return encodeVariant(a) === encodeVariant(b);
}

/** These rules alone, and the standard game for the rest. */
export function limitedTo(names: readonly HouseRuleName[], rules: HouseRules): HouseRules {
  return { ...STANDARD_GAME, ...Object.fromEntries(names.map((name) => [name, rules[name]])) };
}

export function isSameRules(a: HouseRules, b: HouseRules): boolean {
  return encodeVariant({ rules: a }) === encodeVariant({ rules: b });
}

/** What to call a variant: its own name, or that of the built-in one with its rules. Otherwise empty. */
export function titleOf({ name, rules }: Variant): string {
  return name || (builtInVariants().find((set) => isSameRules(set.rules, rules))?.name ?? "");
}
