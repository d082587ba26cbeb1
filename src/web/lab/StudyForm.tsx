import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS } from "../../bots/levels.ts";
import type { MobilityOptions } from "../../lab/mobility.ts";
import { COMPARISONS, needsTaxes } from "../../lab/scenarios.ts";
import { LIMITS } from "../../lab/study.ts";
import { HIGHEST_RANKS, TAXES } from "../../rules/options.ts";
import { language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/lab.ts";
import { levelName } from "../platform/languages/words.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/fields/Choice.tsx";
import { TextField } from "../ui/fields/TextField.tsx";
import { say } from "./voice.ts";

const NUMBERS = ["players", "deals", "seed"] as const;

interface StudyFormProps {
  initial: MobilityOptions;
  onRun(options: MobilityOptions): void;
  /** Called instead when a number is out of range. */
  onRefuse(): void;
}

/** "10,000" and "10.000" are both ten thousand. */
function wholeNumberIn(text: string): number {
  const typed = text.normalize("NFKC").trim();
  return /^(\d+|\d{1,3}([,.\s']\d{3})+)$/.test(typed) ? Number(typed.replace(/\D/g, "")) : Number.NaN;
}

export function StudyForm({ initial, onRun, onRefuse }: StudyFormProps): JSX.Element {
  const [options, setOptions] = useState(initial);
  const [typed, setTyped] = useState({
    players: `${initial.players}`,
    deals: `${initial.deals}`,
    seed: `${initial.seed}`,
  });
  const [refused, setRefused] = useState<string[]>([]);

  function run(chosen: MobilityOptions): void {
    const next = { ...chosen };
    if (needsTaxes(next.compare) && next.taxes === "none") next.taxes = "simultaneous";
    for (const name of NUMBERS) next[name] = wholeNumberIn(typed[name]);
    const faulty = NUMBERS.filter(
      (name) => !(next[name] >= LIMITS[name].min && next[name] <= LIMITS[name].max),
    );
    setOptions(next);
    setRefused(faulty);
    if (faulty.length === 0) onRun(next);
    else onRefuse();
  }

  const limitsOf = (name: (typeof NUMBERS)[number]): Record<string, string> => ({
    min: LIMITS[name].min.toLocaleString(language.value),
    max: LIMITS[name].max.toLocaleString(language.value),
  });
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(options);
      }}
    >
      {options.compare && (
        <Select
          label={t("question")}
          value={options.compare}
          options={COMPARISONS.map((value) => ({ value, label: t(`compare.${value}`) }))}
          onChange={(compare) => run({ ...options, compare })}
        />
      )}
      <details open={refused.length > 0 || undefined}>
        <summary>{t("settings")}</summary>
        <div class="lab-fields">
          {NUMBERS.map((name) => (
            <TextField
              key={name}
              label={t(`field.${name}`)}
              inputMode="numeric"
              value={typed[name]}
              error={refused.includes(name) ? t("outOfRange", limitsOf(name)) : null}
              onChange={(text) => setTyped({ ...typed, [name]: text })}
            />
          ))}
          <Select
            label={t("field.bots")}
            value={options.bots}
            options={LEVELS.map((value) => ({ value, label: levelName(value) }))}
            onChange={(bots) => setOptions({ ...options, bots })}
          />
          <Select
            label={t("field.taxes")}
            value={options.taxes}
            options={TAXES.filter((taxes) => taxes !== "none" || !needsTaxes(options.compare)).map(
              (value) => ({
                value,
                label: say(`table.${value}`),
              }),
            )}
            onChange={(taxes) => setOptions({ ...options, taxes })}
          />
          <Select<number>
            label={t("field.deck")}
            value={options.highestRank}
            options={HIGHEST_RANKS.map((value) => ({ value, label: say(`table.deck${value}`) }))}
            onChange={(highestRank) => setOptions({ ...options, highestRank })}
          />
          <Button type="submit" variant="primary">
            {t("run")}
          </Button>
        </div>
      </details>
    </form>
  );
}
