import type { JSX } from "preact";
import learnText from "../platform/languages/en/learn.json";
import { useText } from "../platform/languages/text.ts";
import { promptsOn } from "../platform/preferences.ts";
import { Switch } from "../ui/fields/Switch.tsx";

/** Offers a first-time player the prompts, on this device. */
export function PromptsSwitch(): JSX.Element {
  const t = useText(learnText);
  return (
    <Switch
      label={t("options.prompts")}
      hint={t("options.promptsHint")}
      checked={promptsOn.value}
      onChange={(on) => (promptsOn.value = on)}
    />
  );
}
