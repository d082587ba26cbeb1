import "../ui/fields/fields.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { importOutcome, readProgress, type Saved, writeProgress } from "../../practice/progress-file.ts";
import t from "../platform/languages/texts/practice.ts";
import { addOwnPuzzles, ownPuzzles } from "../storage/own-puzzles.ts";
import { addProgress, progress } from "../storage/progress.ts";
import { allIsSaved } from "../storage/saving.ts";
import { addVariants, variantCodes } from "../storage/variants.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Notice } from "../ui/Notice.tsx";
import { SaveButton } from "../ui/SaveButton.tsx";
import { courtName } from "./career/Career.tsx";
import { gradeWaiting } from "./record/grading.ts";

/** Far above what years of daily play come to. */
const MAX_MEGABYTES = 4;

interface Report {
  tone: "good" | "info" | "error";
  text: string;
}

const allSaved = (): Saved => ({
  progress: progress.peek(),
  ownPuzzles: ownPuzzles.peek(),
  variants: variantCodes.peek(),
});

/** Adds all of a file or nothing, and says which. */
async function bringIn(file: Blob): Promise<Report> {
  const saved =
    file.size > MAX_MEGABYTES * 1e6
      ? "tooBig"
      : await file.text().then(readProgress, () => "damaged" as const);
  if (typeof saved === "string")
    return {
      tone: "error",
      text: `${t(`file.${saved}`, { megabytes: MAX_MEGABYTES })} ${t("file.unchanged")}`,
    };
  const { added, secondTries, overtaken } = importOutcome(allSaved(), saved, Date.now());
  addProgress(saved.progress);
  gradeWaiting();
  addOwnPuzzles(saved.ownPuzzles);
  addVariants(saved.variants);
  const outcome = !added ? "nothingNew" : allIsSaved.peek() ? "added" : "addedUnsaved";
  const news = [
    t(`file.${outcome}`),
    secondTries > 0 && t("file.secondTries", { count: secondTries }),
    ...overtaken.map((court) => t("file.overtaken", { court: courtName(court) })),
  ];
  return { tone: outcome === "added" ? "good" : "info", text: news.filter(Boolean).join(" ") };
}

/** Export and Import, each by a file or by its text. */
export function ProgressFile(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<Report | null>(null);
  const [pasted, setPasted] = useState<string | null>(null);
  const told = useRef<HTMLDivElement>(null);
  // What was added makes the page longer above this.
  useEffect(() => {
    if (report && pasted === null) told.current!.scrollIntoView({ block: "nearest" });
  }, [report]);
  const file = (): File =>
    new File([writeProgress(allSaved())], "dalmuti-progress.json", { type: "application/json" });

  async function open(): Promise<void> {
    const file = picker.current!.files?.[0];
    if (file) setReport(await bringIn(file));
    // So that the same file can be chosen again.
    picker.current!.value = "";
  }

  function paste(text: string | null): void {
    setReport(null);
    setPasted(text);
  }

  async function takePasted(): Promise<void> {
    const report = await bringIn(new Blob([pasted!]));
    setReport(report);
    if (report.tone !== "error") setPasted(null);
  }

  const notice = report && <Notice tone={report.tone}>{report.text}</Notice>;
  return (
    <>
      <p class="soft small">{t("file.text")}</p>
      <div class="row">
        <SaveButton file={file} advice={t("file.asText")}>
          {t("file.export")}
        </SaveButton>
        <Button icon="upload" onClick={() => picker.current!.click()}>
          {t("file.import")}
        </Button>
        <Button variant="quiet" onClick={() => paste("")}>
          {t("file.paste")}
        </Button>
        <input ref={picker} type="file" hidden onChange={open} />
      </div>
      <div ref={told} class="practice-imported" aria-live="polite">
        {pasted === null && notice}
      </div>
      {pasted !== null && (
        <Dialog
          title={t("file.paste")}
          onClose={() => paste(null)}
          actions={
            <Button variant="primary" onClick={takePasted}>
              {t("file.import")}
            </Button>
          }
        >
          <label class="stack">
            {t("file.pasteHere")}
            <textarea
              class="field-control"
              rows={6}
              spellcheck={false}
              onInput={(event) => paste(event.currentTarget.value)}
            />
          </label>
          {notice}
        </Dialog>
      )}
    </>
  );
}
