import type { JSX } from "preact";
import {
  applies,
  HOUSE_RULE_NAMES,
  HOUSE_RULES,
  type HouseRule,
  type HouseRuleName,
  type HouseRules,
  STANDARD_GAME,
} from "../../rules/house-rules.ts";
import t from "../platform/languages/texts/house.ts";
import { Button } from "../ui/Button.tsx";
import { Choice, Select } from "../ui/fields/Choice.tsx";
import { Switch } from "../ui/fields/Switch.tsx";
import { hintOf, houseRulesOn, wordOf } from "./words.ts";

export interface HouseRulesProps {
  rules: HouseRules;
  /** Left out for someone who may only read them. */
  onChange?: (change: Partial<HouseRules>) => void;
}

export function HouseRulesForm({ rules, onChange }: HouseRulesProps): JSX.Element {
  return (
    <div class="stack">
      {HOUSE_RULE_NAMES.filter((name) => applies(name, rules)).map((name) => (
        <HouseRuleField
          key={name}
          name={name}
          value={rules[name]}
          onChange={onChange && ((value) => onChange({ [name]: value }))}
        />
      ))}
      {onChange && houseRulesOn(rules).length > 0 && (
        <Button icon="undo" onClick={() => onChange(STANDARD_GAME)}>
          {t("reset")}
        </Button>
      )}
    </div>
  );
}

interface FieldProps<Name extends HouseRuleName> {
  name: Name;
  value: HouseRules[Name];
  onChange?: (value: HouseRules[Name]) => void;
}

/** A switch, a choice or a count, as the rule is declared. */
export function HouseRuleField<Name extends HouseRuleName>({
  name,
  value,
  onChange,
}: FieldProps<Name>): JSX.Element {
  const rule: HouseRule = HOUSE_RULES[name];
  const field = {
    label: wordOf(name, "label"),
    hint: hintOf(name, value),
    disabled: !onChange,
    onChange: (next: unknown) => onChange?.(next as HouseRules[Name]),
  };
  if (typeof value === "boolean") return <Switch {...field} checked={value} />;
  if ("choices" in rule) {
    const choices = rule.choices.map((value) => ({ value, label: wordOf(name, value) }));
    return <Choice {...field} value={value} options={choices} />;
  }
  const counts = Array.from({ length: rule.most }, (_, index) => ({
    value: index + 1,
    label: `${index + 1}`,
  }));
  return <Select<unknown> {...field} value={value} options={counts} />;
}
