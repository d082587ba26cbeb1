import "./house-rules.css";
import type { JSX } from "preact";
import type { HouseRules } from "../../rules/house-rules.ts";
import houseText from "../platform/languages/en/house.json";
import { textOf } from "../platform/languages/text.ts";

/** A few words for each house rule that is on. The standard game has none. */
export function houseRulesOn(rules: HouseRules): string[] {
  const t = textOf(houseText);
  const { taxes, highestRank, seating, scoring } = rules;
  return [
    taxes !== "simultaneous" && t(`taxes.${taxes}`),
    taxes !== "none" && rules.taxFreeFirstHand && t("taxFreeFirstHand"),
    (highestRank === 10 || highestRank === 11) && t(`deck.${highestRank}`),
    seating !== "standard" && t(`seating.${seating}`),
    scoring !== "none" && t(`scoring.tag.${scoring}`, { count: rules.hands }),
    rules.chores && t("chores.label"),
  ].filter((tag) => tag !== false);
}

export function HouseRuleTags({ settings }: { settings: HouseRules }): JSX.Element | null {
  const tags = houseRulesOn(settings);
  if (tags.length === 0) return null;
  return (
    <ul class="house-tags plain-list" aria-label={textOf(houseText)("title")}>
      {tags.map((tag) => (
        <li key={tag}>{tag}</li>
      ))}
    </ul>
  );
}
