import type { JSX } from "preact";
import learnText from "../platform/languages/en/learn.json";
import { useText } from "../platform/languages/text.ts";
import { Switch } from "../ui/fields/Switch.tsx";
import { counterOn, promptsOn } from "./options.ts";

/** This device's aids to learning. `promptsOnly` suits a form that a first-time guest fills in. */
export function LearningOptions({ promptsOnly }: { promptsOnly?: boolean }): JSX.Element {
  const t = useText(learnText);
  return (
    <>
      <Switch
        label={t("options.prompts")}
        hint={t("options.promptsHint")}
        checked={promptsOn.value}
        onChange={(on) => (promptsOn.value = on)}
      />
      {!promptsOnly && (
        <Switch
          label={t("options.counter")}
          hint={t("options.counterHint")}
          checked={counterOn.value}
          onChange={(on) => (counterOn.value = on)}
        />
      )}
    </>
  );
}
