import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Replay } from "../../records/replay.ts";
import { recordNumber } from "../lab/files.ts";
import { refusalText } from "../platform/languages/refusals.ts";
import { language } from "../platform/languages/text.ts";
import lab from "../platform/languages/texts/lab.ts";
import recap from "../platform/languages/texts/recap.ts";
import t from "../platform/languages/texts/replay.ts";
import { IconButton } from "../ui/Button.tsx";
import { numberIn } from "../ui/fields/number-in.ts";
import { TextField } from "../ui/fields/TextField.tsx";
import { Loading } from "../ui/Loading.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { LookBack } from "./LookBack.tsx";

export function OneOfMany({ files, records }: { files: File[]; records: number }): JSX.Element {
  const [typed, setTyped] = useState("1");
  const number = numberIn(typed, { min: 1, max: records });
  const max = records.toLocaleString(language.value);
  const step = (icon: "previous" | "next", label: string, to: number): JSX.Element => {
    const isThere = to >= 1 && to <= records;
    return (
      <IconButton
        icon={icon}
        label={label}
        data-repeats
        aria-disabled={!isThere}
        onClick={() => isThere && setTyped(`${to}`)}
      />
    );
  };
  return (
    <>
      <div class="look-back-number">
        {step("previous", recap("earlier"), (number ?? 1) - 1)}
        <TextField
          label={t("which", { max })}
          inputMode="numeric"
          value={typed}
          error={number === null && typed !== "" ? lab("outOfRange", { min: 1, max }) : null}
          onChange={setTyped}
        />
        {step("next", recap("later"), (number ?? 0) + 1)}
      </div>
      {number !== null && <OneRecord key={number} files={files} number={number} />}
    </>
  );
}

/** A record with an illegal move is shown as far as that move. */
export function OneRecord({ files, number }: { files: File[]; number: number }): JSX.Element {
  const [result, setResult] = useState<Replay | null>();
  useEffect(() => void recordNumber(number, files).then(setResult, () => setResult(null)), []);
  if (result === undefined) return <Loading />;
  if (result === null) return <Notice tone="error">{t("unreadable")}</Notice>;
  if (!result.ok && result.move === null) {
    return (
      <Notice tone="error">
        {t("bad")} <span lang="en">{result.message}</span>
      </Notice>
    );
  }
  const { record } = result;
  return (
    <>
      {!result.ok && (
        <Notice tone="error">
          {t("illegal", { number: result.move + 1 })} {refusalText(result)}
        </Notice>
      )}
      <Panel>
        <LookBack
          record={result.ok ? record : { ...record, moves: record.moves.slice(0, result.move) }}
          own={null}
        />
      </Panel>
    </>
  );
}
