import type { JSX } from "preact";
import { Bars } from "../lab/Bars.tsx";
import measured from "../lab/measured.json";
import { say, voice } from "../lab/voice.ts";
import t from "../platform/languages/texts/strategy.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

const QUESTIONS = [
  { topic: "lead", habits: ["lead-best", "lead-biggest", "lead-worst"] },
  { topic: "split", habits: ["never-split", "never-split-good", "never-split-poor", "never-split-lead"] },
  { topic: "pass", habits: ["never-pass", "never-split"] },
  { topic: "opening", habits: ["tax-worst", "never-revolt", "always-revolt"] },
] as const;
const DEAREST = Math.max(...Object.values(measured.costs).map(({ value, margin }) => value + margin));

export default function Strategy(): JSX.Element {
  return (
    <Page title={t("title")}>
      <p class="soft">
        {t("intro", { deals: measured.deals.toLocaleString(voice.language) })} {say("quickExpert")}
      </p>
      {QUESTIONS.map(({ topic, habits }) => (
        <Panel key={topic} title={t(`${topic}.title`)}>
          <p>
            <b>{t(`${topic}.answer`)}</b> {t(`${topic}.text`)}
          </p>
          <Bars
            unit="places"
            upTo={DEAREST}
            bars={habits.map((habit) => ({ name: say(`habit.${habit}`), estimate: measured.costs[habit] }))}
          />
        </Panel>
      ))}
      <Button icon="lab" href={href("lab", "strategy")}>
        {t("lab")}
      </Button>
    </Page>
  );
}
