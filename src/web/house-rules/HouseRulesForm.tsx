import "./form.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HOUSE_RULE_NAMES, type HouseRuleName, type HouseRules } from "../../rules/house-rules.ts";
import { idleRules } from "../../rules/idle.ts";
import type { Variant } from "../../rules/variant.ts";
import t from "../platform/languages/texts/variant.ts";
import { Button } from "../ui/Button.tsx";
import { classes } from "../ui/classes.ts";
import { Choice } from "../ui/fields/Choice.tsx";
import { Name } from "../ui/Name.tsx";
import { Differences } from "./Differences.tsx";
import { KeepAndSend } from "./KeepAndSend.tsx";
import { SingleRules } from "./SingleRules.tsx";
import { builtInVariants, isSameRules, keptVariants, keptWith, limitedTo } from "./variants.ts";
import { WhatItDoes } from "./WhatItDoes.tsx";

export interface HouseRulesProps {
  rules: HouseRules;
  /** What a table or a link calls these rules, which this device may not know. */
  name?: string;
  /** `name` is the family's own for the new rules, or empty. */
  onChange: (change: Partial<HouseRules>, name: string) => void;
  /** Left out while nobody knows how many will play. */
  players?: number;
  /** The rules that mean something here, if not all do. */
  only?: readonly HouseRuleName[];
  /** False where the page measures the rules itself. */
  effect?: boolean;
}

/** Named variants, the single rules behind them, and what the chosen ones do. */
export function HouseRulesForm(props: HouseRulesProps): JSX.Element {
  const { onChange, players, only = HOUSE_RULE_NAMES, effect = true } = props;
  const rules = limitedTo(only, props.rules);
  const [open, setOpen] = useState(false);
  // Two variants can have the same rules, and only a table or a link remembers which was meant.
  const [picked, setPicked] = useState("");
  /** A mix that no variant holds is lost by picking one, so there is a way back to it. */
  const [left, setLeft] = useState<Variant | null>(null);

  const sets = builtInVariants(rules);
  const variants = [...sets, ...keptVariants.value];
  const fitting = variants.filter((variant) => isSameRules(limitedTo(only, variant.rules), rules));
  const called = (name: string): Variant | undefined => fitting.find((variant) => variant.name === name);
  const chosen = props.name ? called(props.name) : (called(picked) ?? keptWith(rules) ?? fitting[0]);
  const ownName = (variant?: Variant): string => (variant && !sets.includes(variant) ? variant.name : "");
  const name = props.name || ownName(chosen);

  function take(next: HouseRules, nextName: string): void {
    const changed = only.filter((rule) => next[rule] !== rules[rule]);
    onChange(Object.fromEntries(changed.map((rule) => [rule, next[rule]])), nextName);
  }

  function pick(variant: Variant): void {
    if (!chosen) setLeft({ name, rules });
    setPicked(variant.name);
    take(variant.rules, ownName(variant));
  }

  function goBack(mix: Variant): void {
    setLeft(null);
    take(mix.rules, mix.name);
  }

  return (
    <div class="house-form stack">
      <div class="house-sets">
        <Choice
          label={t("pick")}
          hideLabel
          value={chosen ? variants.indexOf(chosen) : -1}
          options={variants.map(({ name }, value) => ({ value, label: <Name>{name}</Name> }))}
          onChange={(index) => pick(variants[index]!)}
        />
        {left && chosen && (
          <Button variant="quiet" icon="undo" onClick={() => goBack(left)}>
            {t("back")}
          </Button>
        )}
      </div>
      <div class={classes("stack", open && "house-tuning")}>
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{t("single")}</summary>
          <SingleRules
            names={HOUSE_RULE_NAMES.filter((rule) => only.includes(rule))}
            rules={rules}
            idle={idleRules(rules, { players })}
            onChange={(change) => onChange(change, ownName(keptWith({ ...rules, ...change })))}
          />
        </details>
        <Differences rules={rules} players={players} explained={open} />
        {effect && <WhatItDoes rules={rules} players={players} />}
      </div>
      <KeepAndSend
        variant={chosen && name ? chosen : { name, rules }}
        onNamed={(name) => {
          setPicked(name);
          if (props.name !== undefined) onChange({}, name);
        }}
      />
    </div>
  );
}
