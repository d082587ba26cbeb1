import type { JSX } from "preact";
import t from "../platform/languages/texts/home.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { FieldForm } from "../ui/fields/FieldForm.tsx";

interface PasswordDialogProps {
  /** Resolves to why no table was made, if none was. */
  onTry: (password: string) => Promise<string | null>;
  onClose: () => void;
}

/** For a server whose owner decides who may make tables. */
export function PasswordDialog({ onTry, onClose }: PasswordDialogProps): JSX.Element {
  return (
    <Dialog title={t("host")} onClose={onClose}>
      <FieldForm
        label={t("password.label")}
        hint={t("password.hint")}
        secret
        autofocus
        autocomplete="current-password"
        onSubmit={onTry}
      >
        <Button type="submit" variant="primary">
          {t("password.go")}
        </Button>
      </FieldForm>
    </Dialog>
  );
}
