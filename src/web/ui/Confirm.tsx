import type { JSX } from "preact";
import { useState } from "preact/hooks";
import t from "../platform/languages/texts/common.ts";
import { Button, type ButtonProps } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface ConfirmProps {
  /** Gives the question, what will follow, and the name of the button that agrees. */
  words: (part: "title" | "text" | "yes") => string;
  onConfirm: () => void;
  /** Called either way. */
  onClose: () => void;
}

/** Asks before something that the asker can't take back. */
export function Confirm({ words, onConfirm, onClose }: ConfirmProps): JSX.Element {
  function agree(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog
      title={words("title")}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("cancel")}</Button>
          <Button variant="danger" onClick={agree}>
            {words("yes")}
          </Button>
        </>
      }
    >
      <p>{words("text")}</p>
    </Dialog>
  );
}

/** A button for such a deed, which asks first. */
export function DangerButton({
  words,
  onConfirm,
  ...button
}: Omit<ConfirmProps, "onClose"> & ButtonProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="danger" {...button} onClick={() => setAsking(true)} />
      {asking && <Confirm words={words} onConfirm={onConfirm} onClose={() => setAsking(false)} />}
    </>
  );
}
