import type { JSX } from "preact";
import type { HouseRules } from "../../rules/house-rules.ts";
import { HOUSE_RULES, STANDARD_GAME } from "../../rules/house-rules.ts";
import { HIGHEST_RANKS, TAXES } from "../../rules/options.ts";
import { SCORINGS } from "../../rules/scoring.ts";
import { SEATINGS } from "../../rules/seating.ts";
import houseText from "../platform/languages/en/house.json";
import { useText } from "../platform/languages/text.ts";
import { Button } from "../ui/Button.tsx";
import { Choice, Select } from "../ui/fields/Choice.tsx";
import { Switch } from "../ui/fields/Switch.tsx";
import { houseRulesOn } from "./HouseRuleTags.tsx";

export interface HouseRulesProps {
  rules: HouseRules;
  /** Left out for someone who may only read them. */
  onChange?: (change: Partial<HouseRules>) => void;
}

const HAND_COUNTS = Array.from({ length: HOUSE_RULES.hands.most }, (_, index) => ({
  value: index + 1,
  label: String(index + 1),
}));

export function HouseRulesForm({ rules, onChange }: HouseRulesProps): JSX.Element {
  const t = useText(houseText);
  const disabled = !onChange;
  return (
    <div class="stack">
      <Choice
        label={t("taxes.label")}
        hint={t(`taxes.hint.${rules.taxes}`)}
        value={rules.taxes}
        options={TAXES.map((value) => ({ value, label: t(`taxes.${value}`) }))}
        disabled={disabled}
        onChange={(taxes) => onChange?.({ taxes })}
      />
      {rules.taxes !== "none" && (
        <Switch
          label={t("taxFreeFirstHand")}
          checked={rules.taxFreeFirstHand}
          disabled={disabled}
          onChange={(taxFreeFirstHand) => onChange?.({ taxFreeFirstHand })}
        />
      )}
      <Choice
        label={t("deck.label")}
        hint={t("deck.hint")}
        value={rules.highestRank}
        options={HIGHEST_RANKS.map((value) => ({ value, label: t(`deck.${value}`) }))}
        disabled={disabled}
        onChange={(highestRank) => onChange?.({ highestRank })}
      />
      <Choice
        label={t("seating.label")}
        hint={t(`seating.hint.${rules.seating}`)}
        value={rules.seating}
        options={SEATINGS.map((value) => ({ value, label: t(`seating.${value}`) }))}
        disabled={disabled}
        onChange={(seating) => onChange?.({ seating })}
      />
      <Choice
        label={t("scoring.label")}
        hint={t(`scoring.hint.${rules.scoring}`)}
        value={rules.scoring}
        options={SCORINGS.map((value) => ({ value, label: t(`scoring.${value}`) }))}
        disabled={disabled}
        onChange={(scoring) => onChange?.({ scoring })}
      />
      {rules.scoring !== "none" && (
        <Select
          label={t("hands")}
          value={rules.hands}
          options={HAND_COUNTS}
          disabled={disabled}
          onChange={(hands) => onChange?.({ hands })}
        />
      )}
      <Switch
        label={t("chores.label")}
        hint={t("chores.hint")}
        checked={rules.chores}
        disabled={disabled}
        onChange={(chores) => onChange?.({ chores })}
      />
      {onChange && houseRulesOn(rules).length > 0 && (
        <Button icon="undo" onClick={() => onChange(STANDARD_GAME)}>
          {t("reset")}
        </Button>
      )}
    </div>
  );
}
