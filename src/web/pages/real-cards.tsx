import "../real-cards/real-cards.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Recap } from "../history/Recap.tsx";
import { OurEvening, ThroneKept } from "../history/ThroneKept.tsx";
import { FoldedHouseRules } from "../house-rules/FoldedHouseRules.tsx";
import t from "../platform/languages/texts/real.ts";
import recap from "../platform/languages/texts/recap.ts";
import { href } from "../platform/router.ts";
import { useStayLit } from "../platform/stay-lit.ts";
import { REAL_RULES, scoresOf } from "../real-cards/evening.ts";
import { Guests } from "../real-cards/Guests.tsx";
import { evening, note } from "../real-cards/kept.ts";
import { Between, Names, Placing } from "../real-cards/Phases.tsx";
import { Undo } from "../real-cards/Undo.tsx";
import { Button } from "../ui/Button.tsx";
import { DangerButton } from "../ui/Confirm.tsx";
import { Name } from "../ui/Name.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

const PHASES = { names: Names, draw: Placing, playing: Placing, between: Between, revolted: Between };

export default function RealCards(): JSX.Element {
  const { phase, hands, rules, guests } = evening.value;
  const Phase = PHASES[phase];
  const scores = rules.scoring === "none" ? [] : scoresOf(evening.value);
  useLayoutEffect(() => void scrollTo(0, 0), [phase]);
  useStayLit(phase !== "names");
  return (
    <Page title={t("title")}>
      <Undo />
      <Phase evening={evening.value} />
      {scores.length > 0 && (
        <Panel title={t("scores")}>
          <ol class="real-ranks plain-list">
            {scores.map(({ name, points }) => (
              <li key={name}>
                <Name>{name}</Name>
                {recap("points", { count: points })}
              </li>
            ))}
          </ol>
        </Panel>
      )}
      {phase !== "names" && (
        <Panel title={t("guests")}>
          <Guests />
        </Panel>
      )}
      <Customs />
      {hands.length > 0 && (
        <Panel title={t("recap")}>
          <Recap
            hands={hands}
            tally={{
              scores: scores.map(({ name, points }) => ({ person: guests.indexOf(name), points })),
              earlierWinners: [],
            }}
          />
          <ThroneKept>
            <OurEvening
              outcomes={hands.map(({ players, rules, finished }) => ({
                players: players.map(({ name }) => name),
                rules,
                finished,
              }))}
            />
          </ThroneKept>
        </Panel>
      )}
      {phase !== "names" && (
        <DangerButton words={(part) => t(`askRestart.${part}`)} onConfirm={() => note({ type: "restart" })}>
          {t("restart")}
        </DangerButton>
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

function Customs(): JSX.Element {
  const { rules, here } = evening.value;
  return (
    <Panel>
      <FoldedHouseRules
        rules={rules}
        only={REAL_RULES}
        players={here.length}
        suggestsDeck={false}
        onChange={(rules) => Object.keys(rules).length > 0 && note({ type: "rules", rules })}
      />
    </Panel>
  );
}
