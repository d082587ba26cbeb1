import "../rulebook/print.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { deckOf } from "../../rules/cards.ts";
import { STANDARD_GAME } from "../../rules/house-rules.ts";
import { CardBack, CardFace } from "../cards/Card.tsx";
import home from "../platform/languages/texts/home.ts";
import t from "../platform/languages/texts/real.ts";
import { href } from "../platform/router.ts";
import { RulesText } from "../rulebook/RulesText.tsx";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/fields/Choice.tsx";
import { Switch } from "../ui/fields/Switch.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

const PAPERS = ["A4", "Letter"] as const;
const CARDS_A_SHEET = 9;
const DECK = deckOf(STANDARD_GAME.highestRank);

export default function Print(): JSX.Element {
  const [paper, setPaper] = useState<(typeof PAPERS)[number]>(
    /-(US|CA|MX|PH)$/.test(navigator.language) ? "Letter" : "A4",
  );
  const [backs, setBacks] = useState(false);
  const firsts = [...DECK.keys()].filter((index) => index % CARDS_A_SHEET === 0);
  return (
    <>
      <Page title={t("print.title")} back={href("real-cards")}>
        <Panel>
          <p>{t("print.text")}</p>
          <Choice
            label={t("print.paper")}
            value={paper}
            options={PAPERS.map((value) => ({ value, label: value }))}
            onChange={setPaper}
          />
          <Switch label={t("print.backs")} hint={t("print.backsHint")} checked={backs} onChange={setBacks} />
          <Button variant="primary" icon="print" onClick={() => print()}>
            {t("print.now")}
          </Button>
        </Panel>
      </Page>
      <div class="sheets" data-paper={paper} aria-hidden="true">
        {firsts.map((first) => [
          <CardSheet key={first}>
            {DECK.slice(first, first + CARDS_A_SHEET).map((rank, index) => (
              <CardFace key={index} rank={rank} variant={first + index - DECK.indexOf(rank)} />
            ))}
            {first === firsts.at(-1) && <Ruler />}
          </CardSheet>,
          backs && (
            <CardSheet key={`backs ${first}`}>
              {Array.from({ length: CARDS_A_SHEET }, (_, index) => (
                <CardBack key={index} />
              ))}
            </CardSheet>
          ),
        ])}
        <div class="sheet sheet-rules">
          <h1 lang="en">Dalmuti</h1>
          <RulesText settings={STANDARD_GAME} players={6} />
          <p class="sheet-credit">
            {home("fanNote")} {t("print.credit")}
          </p>
        </div>
      </div>
    </>
  );
}

/** In millimetres: a poker card, and the margin that holds the marks. Three rows fit on Letter as on A4. */
const [WIDTH, HEIGHT, MARGIN] = [63.5, 88.9, 5];
const CUT_MARKS = [0, 1, 2, 3]
  .flatMap((line) => [
    `M${line * WIDTH} -0.5V${-MARGIN}M${line * WIDTH} ${3 * HEIGHT + 0.5}v${MARGIN}`,
    `M-0.5 ${line * HEIGHT}H${-MARGIN}M${3 * WIDTH + 0.5} ${line * HEIGHT}h${MARGIN}`,
    ...[0, 1, 2, 3].map((row) => `M${line * WIDTH - 1.5} ${row * HEIGHT}h3m-1.5 -1.5v3`),
  ])
  .join("");

/** In millimetres: five centimetres, and under them two inches. */
const RULER = [
  "M0 6h50M0 9h50.8",
  ...Array.from({ length: 11 }, (_, half) => `M${5 * half} 6v${half % 2 ? -2 : -4}`),
  ...Array.from({ length: 9 }, (_, quarter) => `M${6.35 * quarter} 9v${quarter % 4 ? 2 : 4}`),
].join("");

/** It takes the place that eighty cards leave free on nine sheets. */
function Ruler(): JSX.Element {
  return (
    <div class="sheet-ruler">
      <svg viewBox="-1 0 53 15" aria-hidden="true">
        <path d={RULER} stroke="#000" stroke-width="0.2" />
      </svg>
      {t("print.ruler")}
    </div>
  );
}

function CardSheet({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="sheet">
      <div class="sheet-cards">
        {children}
        <svg
          class="sheet-marks"
          viewBox={`${-MARGIN} ${-MARGIN} ${3 * WIDTH + 2 * MARGIN} ${3 * HEIGHT + 2 * MARGIN}`}
          aria-hidden="true"
        >
          <path d={CUT_MARKS} stroke="#000" stroke-width="0.15" />
        </svg>
      </div>
    </div>
  );
}
