import "./puzzles.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import COSTS from "../../../bots/coach/principle-costs.generated.json";
import type { Principle } from "../../../bots/coach/principles.ts";
import { decimal } from "../../../lab/readings/voice.ts";
import { KINDS, type Kind } from "../../../practice/puzzles/kinds.ts";
import { type Standing, standingsOf } from "../../../practice/puzzles/next.ts";
import {
  principleHow,
  principleName,
  principleRule,
  principleWhy,
  winnersText,
} from "../../coach/principle-words.ts";
import { language } from "../../platform/languages/text.ts";
import t from "../../platform/languages/texts/strategy.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { learner } from "./series.ts";
import { Tally } from "./Tally.tsx";

/** The strategy guide, which is also where puzzles are chosen by kind. It opens at the `sought` one. */
export function Principles({ sought }: { sought: Kind | undefined }): JSX.Element {
  const standings = standingsOf(learner());
  return (
    <Page title={t("title")}>
      <p>{t("intro")}</p>
      <p>{winnersText()}</p>
      {KINDS.map((kind) => (
        <Topic key={kind} standing={standings.find((one) => one.kind === kind)!} isSought={kind === sought} />
      ))}
      <p class="soft small">{t("places")}</p>
    </Page>
  );
}

function Topic({ standing, isSought }: { standing: Standing; isSought: boolean }): JSX.Element {
  const { kind } = standing;
  const topic = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isSought) return;
    topic.current!.scrollIntoView({ block: "center" });
    topic.current!.focus({ preventScroll: true });
  }, [isSought]);
  return (
    <div ref={topic} class="principle" tabIndex={-1}>
      <Panel title={kind === "endings" ? t("endings.name") : principleName(kind)}>
        {kind === "endings" ? <p>{t("endings.text")}</p> : <Teaching principle={kind} />}
        <div class="principle-foot">
          <Button href={href("practice", "puzzle", kind)}>
            {t(kind === "endings" ? "endings.play" : "play")}
          </Button>
          <Tally standings={[standing]} />
        </div>
      </Panel>
    </div>
  );
}

function Teaching({ principle }: { principle: Principle }): JSX.Element {
  return (
    <>
      <p>
        <b>{principleRule(principle)}</b>
      </p>
      <p>{principleWhy(principle)}</p>
      <p>{principleHow(principle)}</p>
      <p class="principle-cost">
        {t("cost", { places: decimal(COSTS.costs[principle].places, 1, language.value) })}
      </p>
    </>
  );
}
