import type { JSX } from "preact";
import t from "../platform/languages/texts/shell.ts";
import { largePrint, spokenTurn } from "../platform/preferences.ts";
import { canSpeak, speak } from "../platform/speech.ts";
import { Switch } from "./fields/Switch.tsx";

/** Large print for this device, and with it the offer of a voice. */
export function LargePrintSwitch(): JSX.Element {
  function setSpoken(on: boolean): void {
    spokenTurn.value = on;
    if (on) speak(t("speakTurn"));
  }
  return (
    <div class="stack large-print-switch">
      <Switch label={t("largePrint")} checked={largePrint.value} onChange={(on) => (largePrint.value = on)} />
      {largePrint.value && canSpeak && (
        <Switch label={t("speakTurn")} checked={spokenTurn.value} onChange={setSpoken} />
      )}
    </div>
  );
}
