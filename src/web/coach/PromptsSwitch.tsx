import type { JSX } from "preact";
import t from "../platform/languages/texts/learn.ts";
import { promptsOn } from "../platform/preferences.ts";
import { Switch } from "../ui/fields/Switch.tsx";

/** Offers a first-time player the prompts, on this device. */
export function PromptsSwitch(): JSX.Element {
  return (
    <Switch
      label={t("options.prompts")}
      hint={t("options.promptsHint")}
      checked={promptsOn.value}
      onChange={(on) => (promptsOn.value = on)}
    />
  );
}
