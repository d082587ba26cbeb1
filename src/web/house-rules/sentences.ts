import { EFFECTS, type Effect } from "../../lab/effect.ts";
import type { HouseRuleName, HouseRules } from "../../rules/house-rules.ts";
import { type IdleRule, idleRules } from "../../rules/idle.ts";
import type { Variant } from "../../rules/variant.ts";
import type { Key } from "../../text/text.ts";
import variantText from "../platform/languages/en/variant.json";
import t from "../platform/languages/texts/variant.ts";
import { isolated, levelName, listOf } from "../platform/languages/words.ts";
import { EFFECT_BOTS } from "./effect-request.ts";
import { titleOf } from "./variants.ts";
import { rulesOn } from "./words.ts";

/** Each rule has a clause, or one for each choice. A rule with none does not compile. */
const CLAUSES: Record<Exclude<HouseRuleName, "hands">, string | object> = variantText.clauses;

function clausesOf(rules: HouseRules): string[] {
  const idle: HouseRuleName[] = idleRules(rules).map(({ rule }) => rule);
  return rulesOn(rules)
    .filter((name) => !idle.includes(name))
    .map((name) => {
      const key = typeof CLAUSES[name] === "string" ? name : `${name}.${rules[name]}`;
      return t(`clauses.${key}` as Key<typeof variantText>, { count: rules.hands });
    });
}

/** How these rules differ from the standard game, in one sentence. */
export function differencesText(rules: HouseRules): string {
  const clauses = clausesOf(rules);
  return clauses.length === 0 ? t("differs.not") : t("differs.rules", { clauses: listOf(clauses) });
}

/** The same for those at a table, with the variant's name if it has one. */
export function tonightText(variant: Variant): string {
  const clauses = clausesOf(variant.rules);
  if (clauses.length === 0) return t("differs.notTonight");
  const name = isolated(titleOf(variant));
  return t(name ? "differs.named" : "differs.tonight", { name, clauses: listOf(clauses) });
}

export function idleText({ why }: IdleRule): string {
  return t(`idle.${why}`);
}

/** What the bots found, and then what they could not have found. */
export function effectText({ players, figures, atWork, blind }: Effect, rules: HouseRules): string {
  const bots = { players, level: levelName(EFFECT_BOTS) };
  const verdicts = Object.fromEntries(
    EFFECTS.map((name) => [name, t(`effect.${name}.${figures[name].verdict}`)]),
  );
  const unseen = blind.map((name) => t(`effect.blind.${name}`, bots));
  const sentences =
    atWork.length === 0
      ? [t("effect.standard", bots)]
      : atWork.length > blind.length
        ? [t("effect.found", { ...bots, ...verdicts }), ...unseen]
        : [...unseen, figures.length.verdict === "less" && t("effect.onlyShorter")];
  return [
    ...sentences,
    rules.scoring === "philanthropic" && t("effect.blind.scoring"),
    rules.taxFreeFirstHand && rules.taxes !== "none" && t("effect.firstHand"),
  ]
    .filter(Boolean)
    .join(" ");
}
