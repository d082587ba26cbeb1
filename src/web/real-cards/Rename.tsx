import type { JSX } from "preact";
import { faultInName, tidyText } from "../../table/state/typed-text.ts";
import { refusalText } from "../platform/languages/refusals.ts";
import t from "../platform/languages/texts/real.ts";
import { isolated } from "../platform/languages/words.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { FieldForm } from "../ui/fields/FieldForm.tsx";
import { correct, evening } from "./kept.ts";

/** Corrects a name for the whole evening. It can't be another guest's, since their hands would run together. */
export function Rename({ name, onClose }: { name: string; onClose(): void }): JSX.Element {
  function rename(text: string): string | null {
    const to = tidyText(text);
    const others = evening.value.guests.filter((guest) => guest !== name);
    const code = faultInName(to, others);
    if (code) return code === "name-taken" ? t("rename.taken") : refusalText({ code });
    if (to !== name) correct(name, to);
    onClose();
    return null;
  }

  return (
    <Dialog title={t("rename.title", { name: isolated(name) })} onClose={onClose}>
      <FieldForm
        label={t("name")}
        initial={name}
        autofocus
        autocomplete="off"
        autocapitalize="words"
        onSubmit={rename}
      >
        <Button type="submit" variant="primary">
          {t("rename.yes")}
        </Button>
      </FieldForm>
    </Dialog>
  );
}
