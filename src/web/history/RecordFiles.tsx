import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Contents, MAX_RECORDS } from "../../lab/our-table/files.ts";
import { leftOutReadings } from "../../lab/readings/our-table.ts";
import { Fold } from "../lab/Fold.tsx";
import { Summary, startOurTable } from "../lab/OurTable.tsx";
import type { Filed } from "../lab/our-table.worker.ts";
import { say, voice } from "../lab/voice.ts";
import { refusalText } from "../platform/languages/refusals.ts";
import t from "../platform/languages/texts/replay.ts";
import shell from "../platform/languages/texts/shell.ts";
import { useWorker } from "../platform/worker.ts";
import { Loading } from "../ui/Loading.tsx";
import { Name } from "../ui/Name.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { OneOfMany, OneRecord } from "./OneRecord.tsx";

const MAX_MEGABYTES = 500;

/** Opens files of records: one hand as itself, and more as a summary. */
export function RecordFiles({ about }: { about: string }): JSX.Element {
  const [chosen, setChosen] = useState<{ files: File[] } | null>(null);
  const bytes = chosen?.files.reduce((sum, { size }) => sum + size, 0) ?? 0;
  return (
    <>
      <Panel>
        <label class="field">
          <span class="field-label">{t("choose")}</span>
          <input
            type="file"
            multiple
            class="field-file"
            onChange={({ currentTarget: { files } }) => files?.length && setChosen({ files: [...files] })}
          />
        </label>
        {!chosen && <p class="soft small">{about}</p>}
      </Panel>
      {bytes > MAX_MEGABYTES * 1e6 ? (
        <Notice tone="error">{t("tooBig", { megabytes: MAX_MEGABYTES })}</Notice>
      ) : (
        chosen && <Opened key={chosen} chosen={chosen} />
      )}
    </>
  );
}

function Opened({ chosen }: { chosen: { files: File[] } }): JSX.Element {
  const { report, failed } = useWorker<Filed>(startOurTable, chosen);
  if (failed) return <Notice tone="error">{shell("loadFailed")}</Notice>;
  if (report === null) return <Loading label={t("reading")} />;
  if (report === "unreadable") return <Notice tone="error">{t("unreadable")}</Notice>;
  if (report === "tooMany") return <Notice tone="error">{say("ours.tooMany", { most: MAX_RECORDS })}</Notice>;
  const { contents, table } = report;
  if (contents.records === 0) return <Notice tone="error">{t("empty")}</Notice>;
  if (contents.records === 1) return <OneRecord files={chosen.files} number={1} />;
  return (
    <>
      {table ? (
        <Panel class="slide-large">
          <Summary table={table}>
            <LeftOut contents={contents} />
          </Summary>
        </Panel>
      ) : (
        <>
          <p>{say("ours.none")}</p>
          <LeftOut contents={contents} />
        </>
      )}
      <Fold title={t("one")}>
        <OneOfMany files={chosen.files} records={contents.records} />
      </Fold>
    </>
  );
}

function LeftOut({ contents }: { contents: Contents }): JSX.Element | null {
  const lines = leftOutReadings(contents, voice);
  if (lines.length === 0) return null;
  return (
    <Notice tone={contents.refused > 0 ? "error" : "info"}>
      <p>{lines.join(" ")}</p>
      {contents.faults.map(({ number, file, line, result }) => (
        <p key={`${file} ${number}`} class="small">
          <Name>{file}</Name>,{" "}
          {line === null || result.message.startsWith("Line ")
            ? t("nth", { number })
            : t("nthAt", { number, line })}
          :{" "}
          {result.move === null ? (
            <span lang="en">{result.message}</span>
          ) : (
            `${t("breaks", { number: result.move + 1 })} ${refusalText(result)}`
          )}
        </p>
      ))}
    </Notice>
  );
}
