import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { MAX_BACKUP_MEGABYTES } from "../../table/wire/owner.ts";
import { asOwner } from "../connection/owner.ts";
import { download } from "../platform/download.ts";
import { refusalText } from "../platform/languages/refusals.ts";
import t from "../platform/languages/texts/owner.ts";
import { listOf } from "../platform/languages/words.ts";
import { Button } from "../ui/Button.tsx";
import { Notice, type Tone } from "../ui/Notice.tsx";
import { useOneAtATime } from "../ui/one-at-a-time.ts";
import { Panel } from "../ui/Panel.tsx";

type Outcome = [tone: Tone, text: string];

async function save(): Promise<Outcome> {
  const reply = await asOwner.backUp();
  if (!reply.ok) return ["error", refusalText(reply)];
  // Swedish writes the year first.
  const name = `dalmuti-backup-${new Date().toLocaleDateString("sv")}.sqlite`;
  download(new File([reply.backup], name));
  return ["good", t("backup.saved", { name })];
}

async function putBack(file: File): Promise<Outcome> {
  if (file.size > MAX_BACKUP_MEGABYTES * 2 ** 20)
    return ["error", t("backup.tooBig", { megabytes: MAX_BACKUP_MEGABYTES })];
  const reply = await asOwner.putBack(file);
  if (!reply.ok) return ["error", reply.code === "bad-message" ? t("backup.notOne") : refusalText(reply)];
  const { tables, damaged } = reply;
  if (tables + damaged.length === 0) return ["info", t("backup.nothingNew")];
  const restored = t("backup.restored", { count: tables });
  if (damaged.length === 0) return ["good", restored];
  return ["error", `${restored} ${t("backup.damaged", { codes: listOf(damaged) })}`];
}

export function BackupPanel(): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [run, busy] = useOneAtATime();
  const picker = useRef<HTMLInputElement>(null);

  function picked(): void {
    const file = picker.current!.files![0];
    // So that the same file can be picked again.
    picker.current!.value = "";
    if (file) void run(() => putBack(file).then(setOutcome));
  }

  return (
    <Panel title={t("backup.title")}>
      <p class="soft">{t("backup.text")}</p>
      <div class="row" aria-busy={busy}>
        <Button icon="download" onClick={() => run(() => save().then(setOutcome))}>
          {t("backup.save")}
        </Button>
        <Button icon="upload" onClick={() => picker.current!.click()}>
          {t("backup.putBack")}
        </Button>
        <input ref={picker} type="file" hidden onChange={picked} />
      </div>
      <div class="owner-outcome" aria-live="polite">
        {outcome && <Notice tone={outcome[0]}>{outcome[1]}</Notice>}
      </div>
    </Panel>
  );
}
