import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { download } from "../platform/download.ts";
import common from "../platform/languages/texts/common.ts";
import t from "../platform/languages/texts/shell.ts";
import { listOf } from "../platform/languages/words.ts";
import { allSetAside, unreadable } from "../storage/keeper.ts";
import { allIsSaved, failedSaves } from "../storage/saving.ts";
import { Button, IconButton } from "./Button.tsx";
import { Notice } from "./Notice.tsx";
import { OnTop } from "./OnTop.tsx";

/** Says that a save failed, or that something kept can't be read. Once closed, it waits for another page. */
export function StorageNotice({ page }: { page: string }): JSX.Element | null {
  const [closedOn, close] = useState<string | null>(null);
  const [heard, setHeard] = useState(0);
  const failures = failedSaves.value;
  const works = allIsSaved.value;
  useLayoutEffect(() => {
    if (closedOn === page) setHeard(failures);
    if (closedOn !== page || works) close(null);
  }, [page, closedOn, failures, works]);

  if (unreadable.value.length > 0) {
    const what = listOf(unreadable.value.map((topic) => t(`storage.topics.${topic}`)));
    return (
      <Alarm onClose={() => (unreadable.value = [])}>
        <p>{t("storage.unreadable", { what })}</p>
        <Button
          icon="download"
          onClick={() =>
            download(
              new File([JSON.stringify(allSetAside())], "dalmuti-set-aside.json", {
                type: "application/json",
              }),
            )
          }
        >
          {t("storage.copy")}
        </Button>
      </Alarm>
    );
  }
  if (works || closedOn === page || failures === heard) return null;
  return <Alarm onClose={() => close(page)}>{t("storage.unsaved")}</Alarm>;
}

/** Unlike a toast it stays, and no other message replaces it. */
function Alarm({ onClose, children }: { onClose(): void; children: ComponentChildren }): JSX.Element {
  return (
    <OnTop>
      <div class="toast alarm">
        <Notice tone="error">
          <div class="stack">{children}</div>
          <IconButton icon="close" label={common("close")} onClick={onClose} />
        </Notice>
      </div>
    </OnTop>
  );
}
