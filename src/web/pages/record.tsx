import type { JSX } from "preact";
import { RecordFiles } from "../history/RecordFiles.tsx";
import t from "../platform/languages/texts/replay.ts";
import { Page } from "../ui/Page.tsx";

export default function RecordPage(): JSX.Element {
  return (
    <Page title={t("title")} wide>
      <RecordFiles about={t("about")} />
    </Page>
  );
}
