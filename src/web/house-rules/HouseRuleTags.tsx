import "./house-rules.css";
import type { JSX } from "preact";
import type { HouseRules } from "../../rules/house-rules.ts";
import t from "../platform/languages/texts/house.ts";
import { houseRulesOn } from "./words.ts";

export function HouseRuleTags({ settings }: { settings: HouseRules }): JSX.Element | null {
  const tags = houseRulesOn(settings);
  if (tags.length === 0) return null;
  return (
    <ul class="house-tags plain-list" aria-label={t("title")}>
      {tags.map((tag) => (
        <li key={tag}>{tag}</li>
      ))}
    </ul>
  );
}
