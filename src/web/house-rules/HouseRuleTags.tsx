import "./house-rules.css";
import type { JSX } from "preact";
import type { HouseRules } from "../../rules/house-rules.ts";
import houseText from "../platform/languages/en/house.json";
import { textOf } from "../platform/languages/text.ts";
import { houseRulesOn } from "./words.ts";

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
