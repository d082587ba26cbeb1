import "./recap.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { HandSummary } from "../../table/state/summary.ts";
import t from "../platform/languages/texts/recap.ts";
import { Button } from "../ui/Button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Name } from "../ui/Name.tsx";
import { fortunesOf } from "./evening.ts";
import { HonourRoll } from "./HonourRoll.tsx";
import type { Tally } from "./honours.ts";

const RankChart = lazy(async () => (await import("./RankChart.tsx")).RankChart);

interface RecapProps {
  /** At least one, oldest first. */
  hands: readonly HandSummary[];
  tally: Tally;
  /** Goes under the honours. */
  children?: ComponentChildren;
  /** Makes each hand in the table of results a button. */
  onOpenHand?: (number: number) => void;
}

/** An evening's honours, and everyone's rank hand by hand. */
export function Recap({ hands, tally, children, onOpenHand }: RecapProps): JSX.Element {
  const fortunes = useMemo(() => fortunesOf(hands), [hands]);
  const [listed, setListed] = useState(false);
  return (
    <div class="recap stack">
      <HonourRoll hands={hands} tally={tally} />
      {children}
      <section class="recap-chart">
        <h3>{t("chartTitle")}</h3>
        <RankChart fortunes={fortunes} first={hands[0]!.number} last={hands.at(-1)!.number} />
      </section>
      <details onToggle={(event) => setListed(event.currentTarget.open)}>
        <summary>{t("table")}</summary>
        {listed && <Results hands={hands} onOpenHand={onOpenHand} />}
      </details>
    </div>
  );
}

function Names({ names }: { names: string[] }): JSX.Element {
  return <>{names.map((name, index) => [index > 0 && ", ", <Name key={index}>{name}</Name>])}</>;
}

function Results({ hands, onOpenHand }: Pick<RecapProps, "hands" | "onOpenHand">): JSX.Element {
  return (
    <table class="recap-results small">
      <thead>
        <tr>
          <th scope="col">{t("handAxis")}</th>
          <th scope="col">{t("order")}</th>
        </tr>
      </thead>
      <tbody>
        {hands.toReversed().map(({ number, players, finished }) => (
          <tr key={number}>
            <th scope="row">
              {onOpenHand ? (
                <Button
                  icon="watch"
                  aria-label={t("openHand", { number })}
                  onClick={() => onOpenHand(number)}
                >
                  {number}
                </Button>
              ) : (
                number
              )}
            </th>
            <td>
              <Names names={finished.map((player) => players[player]!.name)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
