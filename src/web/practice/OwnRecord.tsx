import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LEVELS } from "../../bots/levels.ts";
import { sumOf } from "../../lab/estimates.ts";
import { decimal } from "../../lab/readings/voice.ts";
import { meanPlaceOf } from "../../practice/career.ts";
import { fastestClimb, placesByLevel, reigns } from "../../practice/figures.ts";
import { readProgress, writeProgress } from "../../practice/progress-file.ts";
import { SaveButton } from "../history/SaveButton.tsx";
import practiceText from "../platform/languages/en/practice.json";
import { language, textOf } from "../platform/languages/text.ts";
import { levelName } from "../platform/languages/words.ts";
import { addProgress, progress } from "../progress/kept.ts";
import { addOwnPuzzles, ownPuzzles } from "../progress/own-puzzles.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { toast } from "../ui/Toast.tsx";

const t = textOf(practiceText);

/** Far above what years of daily play come to. */
const MAX_MEGABYTES = 4;

/** A wider one covers most of the six places, and so says nothing. */
const WIDEST_MARGIN = 2;

export function OwnRecord(): JSX.Element {
  const climb = fastestClimb(progress.value);
  const tiles = [
    [t("record.days"), progress.value.days.length],
    [t("record.reigns"), reigns(progress.value)],
    [t("record.climb"), climb === null ? "–" : t("career.hands", { count: climb })],
  ];
  return (
    <Panel title={t("record.title")}>
      {progress.value.days.length > 0 && (
        <dl class="practice-tiles">
          {tiles.map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
      <MeanPlaces />
      <ProgressFile />
    </Panel>
  );
}

function MeanPlaces(): JSX.Element | null {
  const counts = placesByLevel(progress.value);
  const rows = LEVELS.flatMap((level) => {
    const mean = meanPlaceOf(counts[level]);
    return mean ? { level, ...mean, hands: sumOf(counts[level]) } : [];
  });
  if (rows.length === 0) return null;
  return (
    <>
      <table class="practice-means">
        <caption>{t("record.means")}</caption>
        <tbody>
          {rows.map(({ level, value, margin, hands }) => (
            <tr key={level}>
              <th scope="row">{levelName(level)}</th>
              <td>
                <b>{decimal(value, 1, language.value)}</b>{" "}
                {margin > WIDEST_MARGIN ? (
                  <span class="soft small">{t("record.early")}</span>
                ) : (
                  `±${decimal(Math.ceil(margin * 10) / 10, 1, language.value)}`
                )}
              </td>
              <td class="soft">{t("career.hands", { count: hands })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft small">{t("record.par")}</p>
    </>
  );
}

function ProgressFile(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [trouble, setTrouble] = useState<string | null>(null);

  function file(): File {
    const text = writeProgress({ progress: progress.value, ownPuzzles: ownPuzzles.value });
    return new File([text], "dalmuti-progress.json", { type: "application/json" });
  }

  async function open(): Promise<void> {
    const file = picker.current!.files?.[0];
    if (!file) return;
    const saved =
      file.size > MAX_MEGABYTES * 1e6
        ? "tooBig"
        : await file.text().then(readProgress, () => "damaged" as const);
    // So that the same file can be chosen again.
    picker.current!.value = "";
    if (typeof saved === "string") return setTrouble(t(`file.${saved}`, { megabytes: MAX_MEGABYTES }));
    addProgress(saved.progress);
    addOwnPuzzles(saved.ownPuzzles);
    setTrouble(null);
    toast(t("file.added"), "good");
  }

  return (
    <>
      <p class="soft small">{t("file.text")}</p>
      <div class="row">
        <SaveButton file={file}>{t("file.export")}</SaveButton>
        <Button icon="upload" onClick={() => picker.current!.click()}>
          {t("file.import")}
        </Button>
        <input ref={picker} type="file" hidden onChange={open} />
      </div>
      {trouble && (
        <Notice tone="error">
          {trouble} {t("file.unchanged")}
        </Notice>
      )}
    </>
  );
}
