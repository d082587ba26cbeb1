import "../ui/field-form.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { faultInName, tidyText } from "../../table/state/typed-text.ts";
import { isolated } from "../connection/company.ts";
import realText from "../platform/languages/en/real.json";
import { refusalText } from "../platform/languages/refusals.ts";
import { useText } from "../platform/languages/text.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { TextField } from "../ui/fields/TextField.tsx";
import { evening, note } from "./kept.ts";

/** Corrects a name for the whole evening. It can't be another guest's, since their hands would run together. */
export function Rename({ name, onClose }: { name: string; onClose(): void }): JSX.Element {
  const t = useText(realText);
  const [text, setText] = useState(name);
  const [error, setError] = useState<string | null>(null);

  function rename(event: Event): void {
    event.preventDefault();
    const to = tidyText(text);
    const others = evening.value.guests.filter((guest) => guest !== name);
    const code = faultInName(to, others);
    if (code) {
      setError(code === "name-taken" ? t("rename.taken") : refusalText({ code }));
      return;
    }
    if (to !== name) note({ type: "rename", name, to });
    onClose();
  }

  return (
    <Dialog title={t("rename.title", { name: isolated(name) })} onClose={onClose}>
      <form class="field-form" onSubmit={rename}>
        <TextField
          label={t("name")}
          value={text}
          error={error}
          autofocus
          autocomplete="off"
          autocapitalize="words"
          onChange={setText}
        />
        <Button type="submit" variant="primary">
          {t("rename.yes")}
        </Button>
      </form>
    </Dialog>
  );
}
