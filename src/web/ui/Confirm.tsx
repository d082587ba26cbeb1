import type { JSX } from "preact";
import commonText from "../platform/languages/en/common.json";
import roomText from "../platform/languages/en/room.json";
import { useText } from "../platform/languages/text.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

export type Deed = "deleteSolo" | "delete" | "leave" | "remove" | "makeHost";

interface ConfirmProps {
  deed: Deed;
  /** Whom it is done to. */
  name?: string;
  onConfirm: () => void;
  /** Called either way. */
  onClose: () => void;
}

/** Asks before something that the asker can't take back. */
export function Confirm({ deed, name, onConfirm, onClose }: ConfirmProps): JSX.Element {
  const t = useText(roomText);
  const common = useText(commonText);
  return (
    <Dialog
      title={t(`confirm.${deed}.title`)}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{common("cancel")}</Button>
          <Button
            variant="danger"
            onClick={() => {
              onClose();
              onConfirm();
            }}
          >
            {t(`confirm.${deed}.yes`)}
          </Button>
        </>
      }
    >
      <p>{t(`confirm.${deed}.text`, { name })}</p>
    </Dialog>
  );
}
