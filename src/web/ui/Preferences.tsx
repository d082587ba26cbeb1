import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES } from "../../text/text.ts";
import { chooseLanguage, LANGUAGE_NAMES, language } from "../platform/languages/text.ts";
import t from "../platform/languages/texts/shell.ts";
import { soundOn, theme } from "../platform/preferences.ts";
import { THEMES } from "../storage/first-schema.ts";
import { IconButton } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { Choice } from "./fields/Choice.tsx";
import { Switch } from "./fields/Switch.tsx";
import { LargePrintSwitch } from "./LargePrintSwitch.tsx";

/** This device's language, theme and sound. */
export function Preferences(): JSX.Element {
  return (
    <div class="stack">
      <Choice
        label={t("language")}
        value={language.value}
        options={LANGUAGES.map((value) => ({
          value,
          label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
        }))}
        onChange={chooseLanguage}
      />
      <Choice
        label={t("theme")}
        value={theme.value}
        options={THEMES.map((value) => ({ value, label: t(`themes.${value}`) }))}
        onChange={(value) => (theme.value = value)}
      />
      <Switch label={t("sound")} checked={soundOn.value} onChange={(on) => (soundOn.value = on)} />
    </div>
  );
}

export function PreferencesButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={t("preferences")} onClick={() => setOpen(true)} />
      <Dialog open={open} title={t("preferences")} onClose={() => setOpen(false)}>
        <LargePrintSwitch />
        <Preferences />
      </Dialog>
    </>
  );
}
