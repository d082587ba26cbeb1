import type { JSX } from "preact";
import {
  applies,
  HOUSE_RULES,
  type HouseRule,
  type HouseRuleName,
  type HouseRules,
} from "../../rules/house-rules.ts";
import type { IdleRule } from "../../rules/idle.ts";
import { valuesOf } from "../../rules/variant.ts";
import { Choice, Select } from "../ui/fields/Choice.tsx";
import { Switch } from "../ui/fields/Switch.tsx";
import { Notice } from "../ui/Notice.tsx";
import { idleText } from "./sentences.ts";
import { hintOf, wordOf } from "./words.ts";

interface SingleRulesProps {
  names: readonly HouseRuleName[];
  rules: HouseRules;
  idle: readonly IdleRule[];
  onChange: (change: Partial<HouseRules>) => void;
}

/** A field for each rule. One that is on and can do nothing stays, with the reason. */
export function SingleRules({ names, rules, idle, onChange }: SingleRulesProps): JSX.Element {
  return (
    <div class="stack">
      {names.map((name) => {
        const why = idle.find(({ rule }) => rule === name);
        if (!why && !applies(name, rules)) return null;
        return (
          <div key={name} class="house-rule">
            <Field name={name} value={rules[name]} onChange={(value) => onChange({ [name]: value })} />
            <div aria-live="polite">{why && <Notice>{idleText(why)}</Notice>}</div>
          </div>
        );
      })}
    </div>
  );
}

interface FieldProps {
  name: HouseRuleName;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** A switch, a choice or a count, as the rule is declared. */
function Field({ name, value, onChange }: FieldProps): JSX.Element {
  const rule: HouseRule = HOUSE_RULES[name];
  const field = {
    label: wordOf(name, "label"),
    hint: hintOf(name, value),
    onChange,
  };
  if (typeof value === "boolean") return <Switch {...field} checked={value} />;
  if ("choices" in rule) {
    // The standard choice is declared first, but numbers read better in order.
    const inOrder = rule.choices.toSorted((a, b) => (typeof a === "number" ? Number(b) - a : 0));
    const choices = inOrder.map((value) => ({ value, label: wordOf(name, value) }));
    return <Choice<unknown> {...field} value={value} options={choices} />;
  }
  const counts = valuesOf(rule).map((value) => ({ value, label: `${value}` }));
  return <Select<unknown> {...field} value={value} options={counts} />;
}
