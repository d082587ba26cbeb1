import type { ComponentChildren, JSX } from "preact";
import t from "../platform/languages/texts/house.ts";
import { Button } from "../ui/Button.tsx";
import { HouseRulesForm, type HouseRulesProps } from "./HouseRulesForm.tsx";
import { HouseRuleTags } from "./HouseRuleTags.tsx";
import { houseRulesOn } from "./words.ts";

const STRIPPED_DECKS: Partial<Record<number, 10 | 11>> = { 4: 10, 5: 11 };

interface FoldedProps extends HouseRulesProps {
  /** Given before the first deal, for the suggestion of a deck that suits them. */
  players?: number;
  /** Goes above the choices. */
  children?: ComponentChildren;
}

/** What is on, with the choices out of the way until they are asked for. */
export function FoldedHouseRules({ players, children, ...form }: FoldedProps): JSX.Element {
  const { rules, onChange } = form;
  const highestRank = STRIPPED_DECKS[players ?? 0];
  return (
    <div class="house-fold">
      <details>
        <summary>
          {t("title")}
          {houseRulesOn(rules).length === 0 && <span class="soft small">{t("standard")}</span>}
        </summary>
        <div class="stack">
          {children}
          <HouseRulesForm {...form} />
        </div>
      </details>
      <HouseRuleTags settings={rules} />
      {onChange && highestRank && rules.highestRank === 12 && (
        <div class="house-suggestion">
          <p class="soft small">{t(`strip.suggest.${highestRank}`)}</p>
          <Button onClick={() => onChange({ highestRank })}>{t("strip.yes")}</Button>
        </div>
      )}
    </div>
  );
}
