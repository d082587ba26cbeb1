import "./save.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../platform/download.ts";
import t from "../platform/languages/texts/save.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { copyText } from "./fields/LinkField.tsx";

interface SaveButtonProps {
  /** Called at each tap. Null if there is nothing to save after all. */
  file(): File | null | Promise<File | null>;
  /** What to do with its text, if there is a better way than to make the file by hand. */
  advice?: string;
  children: ComponentChildren;
}

/** Downloads a file. A messenger's own browser drops downloads without a word, so another way is then offered. */
export function SaveButton({ file, advice, children }: SaveButtonProps): JSX.Element {
  const [saved, setSaved] = useState<File | null>(null);
  const [contents, setContents] = useState<string | null>(null);
  const isPicture = saved?.type.startsWith("image/");

  async function save(): Promise<void> {
    const made = await file();
    if (made) download(made);
    setSaved(made);
  }

  async function show(): Promise<void> {
    const made = (await file()) ?? saved!;
    setSaved(made);
    const reader = new FileReader();
    reader.onload = () => setContents(reader.result as string);
    if (isPicture) reader.readAsDataURL(made);
    else reader.readAsText(made);
  }

  return (
    <span class="row">
      <Button icon="download" onClick={save}>
        {children}
      </Button>
      {saved && (
        <Button variant="quiet" onClick={show}>
          {t("missing")}
        </Button>
      )}
      {saved && contents !== null && (
        <Dialog title={saved.name} class="save" onClose={() => setContents(null)}>
          <p>{advice ?? t(isPicture ? "picture" : "text")}</p>
          {isPicture ? (
            <img src={contents} alt={saved.name} />
          ) : (
            <textarea aria-label={saved.name} readOnly rows={6} value={contents} />
          )}
          <div class="row">
            {!isPicture && (
              <Button icon="copy" onClick={() => copyText(contents)}>
                {t("copy")}
              </Button>
            )}
            <ShareButton file={saved} />
          </div>
        </Dialog>
      )}
    </span>
  );
}

/** Nothing where the browser can't share such a file, as on plain http. */
export function ShareButton({ file }: { file: File }): JSX.Element | null {
  if (!navigator.canShare?.({ files: [file] })) return null;
  return (
    // Sharing rejects when the sheet is dismissed.
    <Button icon="share" onClick={() => navigator.share({ files: [file] }).catch(() => {})}>
      {t("share")}
    </Button>
  );
}
