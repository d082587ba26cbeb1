import "./fields.css";
import type { JSX } from "preact";
import t from "../../platform/languages/texts/copy.ts";
import { IconButton } from "../Button.tsx";
import { toast } from "../Toast.tsx";
import { topLayer } from "../top-layer.ts";
import { TextField } from "./TextField.tsx";

/** Call it from a tap. Plain http has no clipboard API, while this older way works everywhere. */
export function copyText(text: string): void {
  const focused = document.activeElement as HTMLElement | null;
  const source = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "visually-hidden",
  });
  topLayer().append(source);
  source.focus({ preventScroll: true });
  source.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  source.remove();
  focused?.focus();
  toast(t(copied ? "done" : "byHand"), copied ? "good" : "info");
}

/** A link to copy or share. */
export function LinkField({ label, link }: { label: string; link: string }): JSX.Element {
  return (
    <div class="link-field">
      <TextField
        label={label}
        hideLabel
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <IconButton variant="secondary" icon="copy" label={t("link")} onClick={() => copyText(link)} />
      {"share" in navigator && (
        <IconButton
          variant="secondary"
          icon="share"
          label={t("share")}
          // It rejects when the sheet is dismissed.
          onClick={() => navigator.share({ url: link }).catch(() => {})}
        />
      )}
    </div>
  );
}
