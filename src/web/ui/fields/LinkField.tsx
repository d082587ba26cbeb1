import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import roomText from "../../platform/languages/en/room.json";
import { useText } from "../../platform/languages/text.ts";
import { IconButton } from "../Button.tsx";
import { toast } from "../Toast.tsx";
import { TextField } from "./TextField.tsx";

/** A link to copy or share. */
export function LinkField({ label, link }: { label: string; link: string }): JSX.Element {
  const t = useText(roomText);
  const row = useRef<HTMLDivElement>(null);

  // Plain http has no clipboard API, while this older way works everywhere.
  function copy(): void {
    const input = row.current!.querySelector("input")!;
    input.focus();
    input.setSelectionRange(0, link.length);
    if (document.execCommand("copy")) toast(t("invite.copied"), "good");
    else toast(t("invite.copyByHand"));
  }

  return (
    <div ref={row} class="link-field">
      <TextField
        label={label}
        hideLabel
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <IconButton variant="secondary" icon="copy" label={t("invite.copy")} onClick={copy} />
      {"share" in navigator && (
        <IconButton
          variant="secondary"
          icon="share"
          label={t("invite.share")}
          // It rejects when the sheet is dismissed.
          onClick={() => navigator.share({ url: link }).catch(() => {})}
        />
      )}
    </div>
  );
}
