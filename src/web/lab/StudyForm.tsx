import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { LEVELS } from "../../bots/levels.ts";
import { RULE_NAMES } from "../../rules/options.ts";
import { HouseRulesForm } from "../house-rules/HouseRulesForm.tsx";
import { language } from "../platform/languages/text.ts";
import house from "../platform/languages/texts/house.ts";
import t from "../platform/languages/texts/lab.ts";
import { levelName } from "../platform/languages/words.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/fields/Choice.tsx";
import { numberIn } from "../ui/fields/number-in.ts";
import { TextField } from "../ui/fields/TextField.tsx";
import { Panel } from "../ui/Panel.tsx";
import { type Experiment, limitsOf, NUMBERS, type NumberName } from "./experiment.ts";

interface StudyFormProps {
  initial: Experiment;
  onRun(experiment: Experiment): void;
}

export function StudyForm({ initial, onRun }: StudyFormProps): JSX.Element {
  const id = useId();
  const { question } = initial;
  const [bots, setBots] = useState(initial.bots);
  const [variant, setVariant] = useState(initial.variant);
  const [typed, setTyped] = useState({
    players: `${initial.players}`,
    deals: `${initial.deals}`,
    seed: `${initial.seed}`,
  });
  const [refused, setRefused] = useState<NumberName[]>([]);
  const numberOf = (name: NumberName): number | null => numberIn(typed[name], limitsOf(name, question));

  function run(form: HTMLFormElement): void {
    const faulty = NUMBERS.filter((name) => numberOf(name) === null);
    setRefused(faulty);
    if (faulty[0]) form.querySelectorAll("input")[NUMBERS.indexOf(faulty[0])]!.focus();
    else
      onRun({
        question,
        variant,
        bots,
        players: numberOf("players")!,
        deals: numberOf("deals")!,
        seed: numberOf("seed")!,
      });
  }

  function limitsInWords(name: NumberName): string {
    const { min, max } = limitsOf(name, question);
    return t("outOfRange", {
      min: min.toLocaleString(language.value),
      max: max.toLocaleString(language.value),
    });
  }

  return (
    <Panel class="lab-settings">
      <form
        id={id}
        class="lab-fields"
        onSubmit={(event) => {
          event.preventDefault();
          run(event.currentTarget);
        }}
      >
        {NUMBERS.map((name) => (
          <TextField
            key={name}
            label={t(`field.${name}`)}
            inputMode="numeric"
            value={typed[name]}
            error={refused.includes(name) ? limitsInWords(name) : null}
            onChange={(text) => setTyped({ ...typed, [name]: text })}
          />
        ))}
        <Select
          label={t("field.bots")}
          value={bots}
          options={LEVELS.map((value) => ({ value, label: levelName(value) }))}
          onChange={setBots}
        />
      </form>
      <h2>{house("title")}</h2>
      <HouseRulesForm
        {...variant}
        only={RULE_NAMES}
        players={numberOf("players") ?? undefined}
        effect={false}
        onChange={(change, name) => setVariant({ name, rules: { ...variant.rules, ...change } })}
      />
      <Button type="submit" form={id} variant="primary">
        {t("run")}
      </Button>
    </Panel>
  );
}
