import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { faultInName, tidyText } from "../../../table/state/typed-text.ts";
import type { Reply } from "../../../table/wire/refusals.ts";
import { refusalText } from "../../platform/languages/refusals.ts";
import t from "../../platform/languages/texts/someone.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FieldForm } from "../../ui/fields/FieldForm.tsx";

interface AddSomeoneProps {
  taken: readonly string[];
  onAdd: (name: string) => Promise<Reply>;
  /** Other ways to bring someone to this device. `refused` is the name that was just turned down, if any. */
  children?: (close: () => void, refused: string) => ComponentChildren;
}

/** Seats another person who shares this device. */
export function AddSomeone(props: AddSomeoneProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class="add-someone" icon="addPerson" onClick={() => setOpen(true)}>
        {t("open")}
      </Button>
      {open && <AskName {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function AskName({
  taken,
  onAdd,
  onClose,
  children,
}: AddSomeoneProps & { onClose: () => void }): JSX.Element {
  const [refused, setRefused] = useState("");

  async function add(text: string): Promise<string | null> {
    const name = tidyText(text);
    const code = faultInName(name, taken);
    const reply = code ? { ok: false as const, code } : await onAdd(name);
    if (reply.ok) onClose();
    else setRefused(name);
    return reply.ok ? null : refusalText(reply);
  }

  return (
    <Dialog title={t("open")} onClose={onClose}>
      <FieldForm
        label={t("name")}
        hint={t("hint")}
        autofocus
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        onChange={() => setRefused("")}
        onSubmit={add}
      >
        <Button type="submit" variant="primary">
          {t("add")}
        </Button>
      </FieldForm>
      {children?.(onClose, refused)}
    </Dialog>
  );
}
