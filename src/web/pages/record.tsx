import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HandRecord } from "../../records/record.ts";
import { type FiledRecord, readRecords } from "../../records/record-file.ts";
import { LookBack } from "../history/LookBack.tsx";
import { refusalText } from "../platform/languages/refusals.ts";
import t from "../platform/languages/texts/replay.ts";
import { Select } from "../ui/fields/Choice.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

const MAX_MEGABYTES = 10;

export default function RecordPage(): JSX.Element {
  const [records, setRecords] = useState<FiledRecord[]>([]);
  const [chosen, setChosen] = useState(0);
  const [trouble, setTrouble] = useState<string | null>(null);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const tooBig = file.size > MAX_MEGABYTES * 1e6;
    const found = tooBig ? [] : readRecords(await file.text(), file.name);
    setTrouble(tooBig ? t("tooBig", { megabytes: MAX_MEGABYTES }) : found.length === 0 ? t("empty") : null);
    setRecords(found);
    setChosen(0);
  }

  const filed = records[chosen];
  return (
    <Page title={t("title")} wide={filed !== undefined}>
      <Panel>
        <label class="field">
          <span class="field-label">{t("choose")}</span>
          <input
            type="file"
            class="field-file"
            onChange={(event) =>
              open(event.currentTarget.files?.[0]).catch(() => setTrouble(t("unreadable")))
            }
          />
        </label>
        {!filed && <p class="soft small">{t("about")}</p>}
        {trouble && <Notice tone="error">{trouble}</Notice>}
        {records.length > 1 && (
          <Select
            label={t("which")}
            value={chosen}
            options={records.map(({ line }, value) => ({
              value,
              label: t("nth", { number: value + 1, line }),
            }))}
            onChange={setChosen}
          />
        )}
      </Panel>
      {filed && <Opened key={filed} filed={filed} />}
    </Page>
  );
}

/** A record with an illegal move is shown as far as that move. */
function Opened({ filed: { result } }: { filed: FiledRecord }): JSX.Element {
  if (result.ok) return <Viewer record={result.record} />;
  if (result.move === null) {
    return (
      <Notice tone="error">
        {t("bad")} <span lang="en">{result.message}</span>
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="error">
        {t("illegal", { number: result.move + 1 })} {refusalText(result)}
      </Notice>
      <Viewer record={{ ...result.record, moves: result.record.moves.slice(0, result.move) }} />
    </>
  );
}

function Viewer({ record }: { record: HandRecord }): JSX.Element {
  return (
    <Panel>
      <LookBack record={record} own={null} />
    </Panel>
  );
}
