import type { JSX } from "preact";
import { barOf } from "../../lab/readings/slide.ts";
import t from "../platform/languages/texts/strategy.ts";
import { Panel } from "../ui/Panel.tsx";
import { Bars } from "./Bars.tsx";
import measured from "./measured.json";
import { say, voice } from "./voice.ts";

const TOPICS = [
  { topic: "lead", habits: ["lead-best", "lead-biggest", "lead-worst"] },
  { topic: "split", habits: ["never-split", "never-split-good", "never-split-poor", "never-split-lead"] },
  { topic: "pass", habits: ["never-pass"] },
  { topic: "opening", habits: ["tax-worst", "never-revolt", "always-revolt"] },
] as const;
const COSTS = new Map(measured.result.habits.map(({ habit, cost }) => [habit, cost]));
const DEAREST = Math.max(...[...COSTS.values()].map(({ value, margin }) => value + margin));

/** What to do about the habits. It rests on the usual experiment, whichever one the slide shows. */
export function Advice(): JSX.Element {
  return (
    <>
      <div class="lab-advice">
        {TOPICS.map(({ topic, habits }) => (
          <Panel key={topic} title={t(`${topic}.title`)}>
            <p>
              <b>{t(`${topic}.answer`)}</b> {t(`${topic}.text`)}
            </p>
            <div class="small">
              <Bars
                upTo={DEAREST}
                bars={habits.map((habit) =>
                  barOf(say(`habit.${habit}`), COSTS.get(habit)!, "places", voice.language),
                )}
              />
            </div>
          </Panel>
        ))}
      </div>
      <p class="soft small">{t("intro", { deals: measured.result.deals.toLocaleString(voice.language) })}</p>
    </>
  );
}
