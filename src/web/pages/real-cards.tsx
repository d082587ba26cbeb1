import "../real-cards/real-cards.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SCORINGS } from "../../rules/scoring.ts";
import { SEATINGS } from "../../rules/seating.ts";
import { fortunesOf, totalPoints } from "../history/evening.ts";
import { Recap } from "../history/Recap.tsx";
import houseText from "../platform/languages/en/house.json";
import realText from "../platform/languages/en/real.json";
import recapText from "../platform/languages/en/recap.json";
import { useText } from "../platform/languages/text.ts";
import { href } from "../platform/router.ts";
import { Guests } from "../real-cards/Guests.tsx";
import { canUndo, evening, note, scoring, undo } from "../real-cards/kept.ts";
import { Between, Names, Placing } from "../real-cards/Phases.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Choice } from "../ui/fields/Choice.tsx";
import { Name } from "../ui/Name.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

const PHASES = { names: Names, draw: Placing, playing: Placing, between: Between };

export default function RealCards(): JSX.Element {
  const t = useText(realText);
  const recap = useText(recapText);
  const { phase, hands } = evening.value;
  const Phase = PHASES[phase];
  useLayoutEffect(() => void scrollTo(0, 0), [phase]);
  return (
    <Page
      title={t("title")}
      actions={<IconButton icon="undo" label={t("undo")} aria-disabled={!canUndo.value} onClick={undo} />}
    >
      <Phase evening={evening.value} />
      {scoring.value !== "none" && hands.length > 0 && <Scores />}
      {phase !== "names" && (
        <Panel title={t("guests")}>
          <Guests />
        </Panel>
      )}
      <Customs />
      {hands.length > 0 && (
        <Panel title={recap("title")}>
          <Recap hands={[...hands]} />
        </Panel>
      )}
      <Panel title={t("deck.title")}>
        <p>{t("deck.recipe")}</p>
        <Button icon="print" href={href("print")}>
          {t("deck.print")}
        </Button>
      </Panel>
    </Page>
  );
}

function Scores(): JSX.Element {
  const t = useText(realText);
  const recap = useText(recapText);
  const scores = fortunesOf(evening.value.hands).map((fortune) => ({
    ...fortune,
    count: totalPoints(fortune)!,
  }));
  return (
    <Panel title={t("scores")}>
      <ol class="real-ranks plain-list">
        {scores
          .sort((a, b) => b.count - a.count)
          .map(({ id, name, count }) => (
            <li key={id}>
              <Name>{name}</Name>
              {recap("points", { count })}
            </li>
          ))}
      </ol>
    </Panel>
  );
}

function Customs(): JSX.Element {
  const t = useText(houseText);
  const real = useText(realText);
  const { seating, phase } = evening.value;
  return (
    <Panel title={t("title")}>
      <Choice
        label={t("seating.label")}
        hint={t(`seating.hint.${seating}`)}
        value={seating}
        options={SEATINGS.map((value) => ({ value, label: t(`seating.${value}`) }))}
        onChange={(seating) => note({ type: "seating", seating })}
      />
      <Choice
        label={t("scoring.label")}
        hint={t(`scoring.hint.${scoring.value}`)}
        value={scoring.value}
        options={SCORINGS.map((value) => ({ value, label: t(`scoring.${value}`) }))}
        onChange={(value) => (scoring.value = value)}
      />
      {phase !== "names" && (
        <Button variant="danger" onClick={() => note({ type: "restart" })}>
          {real("restart")}
        </Button>
      )}
    </Panel>
  );
}
