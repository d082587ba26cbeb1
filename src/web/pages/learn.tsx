import "../home/home.css";
import type { JSX } from "preact";
import { PromptsSwitch } from "../coach/PromptsSwitch.tsx";
import { StartPanel } from "../home/StartPanel.tsx";
import t from "../platform/languages/texts/tutorial.ts";
import { href, type PageProps } from "../platform/router.ts";
import { LessonTable } from "../practice/LessonTable.tsx";
import { LESSONS } from "../practice/lessons.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

/** `#/learn/<lesson>`, counted from 1. Past the last comes the way into a real game. */
export default function Learn({ path: [typed] }: PageProps): JSX.Element {
  const index = Math.max(0, (Number.parseInt(typed ?? "", 10) || 1) - 1);
  return index < LESSONS.length ? <LessonTable key={index} index={index} /> : <Graduation />;
}

function Graduation(): JSX.Element {
  return (
    <Page title={t("done.title")}>
      <Panel>
        <p>{t("done.text")}</p>
        <PromptsSwitch />
      </Panel>
      <StartPanel />
      <Button icon="rules" href={href("rules")}>
        {t("done.rules")}
      </Button>
    </Page>
  );
}
