import type { JSX } from "preact";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
import { Switch } from "../ui/fields/Switch.tsx";
import { forcedPassesOn, shortcutsOn } from "./options.ts";

export function PlayOptions(): JSX.Element {
  const t = useText(gameText);
  return (
    <>
      <Switch
        label={t("options.forced")}
        hint={t("options.forcedHint")}
        checked={forcedPassesOn.value}
        onChange={(on) => (forcedPassesOn.value = on)}
      />
      <Switch
        label={t("options.shortcuts")}
        hint={t("keys")}
        checked={shortcutsOn.value}
        onChange={(on) => (shortcutsOn.value = on)}
      />
    </>
  );
}
