import "../coach/advice.css";
import "../ui/frame.css";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { isSameMove } from "../../rules/moves.ts";
import { LearningOptions } from "../coach/LearningOptions.tsx";
import { promptsOn } from "../coach/options.ts";
import { useOwnName } from "../connection/own-name.ts";
import { StartPanel } from "../home/StartPanel.tsx";
import { openLesson, stepsTaken } from "../learn/lesson-table.ts";
import { LESSONS } from "../learn/lessons.ts";
import shellText from "../platform/languages/en/shell.json";
import tutorialText from "../platform/languages/en/tutorial.json";
import { useText } from "../platform/languages/text.ts";
import { href, navigate, type PageProps } from "../platform/router.ts";
import { Game, type Guide } from "../play/Game.tsx";
import { isAsked } from "../play/prompt.ts";
import { PreferencesButton } from "../ui/Preferences.tsx";
import "../home/home.css";
import { Button, IconButton } from "../ui/Button.tsx";
import { Loading } from "../ui/Loading.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

/** `#/learn/<lesson>`, counted from 1. Past the last comes the way into a real game. */
export default function Learn({ path: [typed] }: PageProps): JSX.Element {
  const index = Math.max(0, (Number.parseInt(typed ?? "", 10) || 1) - 1);
  return index < LESSONS.length ? <LessonTable key={index} index={index} /> : <Graduation />;
}

function LessonTable({ index }: { index: number }): JSX.Element {
  const t = useText(tutorialText);
  const shell = useText(shellText);
  const lesson = LESSONS[index]!;
  const name = useOwnName().text;
  const connection = useMemo(() => openLesson(lesson, name), []);
  useEffect(() => connection.close, []);
  const table = connection.view.value;
  if (table === null) return <Loading />;

  function goOn(): void {
    if (index === LESSONS.length - 1) promptsOn.value = true;
    navigate(href("learn", String(index + 2)));
  }

  const taken = stepsTaken(table);
  const step = lesson.steps[taken];
  const opening = table.stage === "ready";
  const watching = step !== undefined && taken > 0 && !isAsked(table);
  const text = opening ? lesson.opening : watching ? "watch" : (step?.text ?? lesson.closing);
  const guide: Guide = {
    title: `${index + 1}/${LESSONS.length} ${t(lesson.title)}`,
    advice: (
      <div class="advice advice-lesson">
        <p role="status">{t(text)}</p>
      </div>
    ),
    allows: (move) => step !== undefined && isSameMove(move, step.move),
    next: step ? undefined : { label: t("next"), run: goOn },
  };
  const tools = (
    <>
      <PreferencesButton />
      <IconButton icon="home" label={shell("home")} href={href("home")} />
    </>
  );
  return (
    <div class="room-frame">
      <Game connection={connection} tools={tools} guide={guide} />
    </div>
  );
}

function Graduation(): JSX.Element {
  const t = useText(tutorialText);
  return (
    <Page title={t("done.title")}>
      <Panel>
        <p>{t("done.text")}</p>
        <LearningOptions promptsOnly />
      </Panel>
      <StartPanel />
      <Button icon="rules" href={href("rules")}>
        {t("done.rules")}
      </Button>
    </Page>
  );
}
