import "../ui/field-form.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import homeText from "../platform/languages/en/home.json";
import { useText } from "../platform/languages/text.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { TextField } from "../ui/fields/TextField.tsx";
import { useOneAtATime } from "../ui/one-at-a-time.ts";

interface PasswordDialogProps {
  /** Resolves to why no table was made, if none was. */
  onTry: (password: string) => Promise<string | null>;
  onClose: () => void;
}

/** For a server whose owner decides who may make tables. */
export function PasswordDialog({ onTry, onClose }: PasswordDialogProps): JSX.Element {
  const t = useText(homeText);
  const [password, setPassword] = useState("");
  const [error, setError] = useState<string | null>(null);
  const [run] = useOneAtATime();
  return (
    <Dialog title={t("host")} onClose={onClose}>
      <form
        class="field-form"
        onSubmit={(event) => {
          event.preventDefault();
          void run(async () => setError(await onTry(password)));
        }}
      >
        <TextField
          label={t("password.label")}
          hint={t("password.hint")}
          secret
          autofocus
          autocomplete="current-password"
          value={password}
          error={error}
          onChange={setPassword}
        />
        <Button type="submit" variant="primary">
          {t("password.go")}
        </Button>
      </form>
    </Dialog>
  );
}
