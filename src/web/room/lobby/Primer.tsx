import "./primer.css";
import type { JSX } from "preact";
import type { HouseRules } from "../../../rules/house-rules.ts";
import { roleAt } from "../../../rules/roles.ts";
import { CardFace } from "../../cards/Card.tsx";
import { RoleChair } from "../../cards/RoleChair.tsx";
import t from "../../platform/languages/texts/evening.ts";
import { Panel } from "../../ui/Panel.tsx";

function Cards({ cards }: { cards: number[] }): JSX.Element {
  return (
    <span class="primer-set">
      {cards.map((card, index) => (
        <CardFace key={index} rank={card} />
      ))}
    </span>
  );
}

/** Enough of the rules to play a first hand, for a guest to read while they wait. */
export function Primer({ rules }: { rules: HouseRules }): JSX.Element {
  const steps: [JSX.Element, string][] = [
    [<Cards cards={[9, 9]} />, t("primer.lead")],
    [<Cards cards={[4, 4]} />, t("primer.follow")],
    [<Cards cards={[3, 13]} />, t("primer.jester")],
    [<RoleChair role={roleAt(0, 2)} />, t(rules.taxes === "none" ? "primer.ranks" : "primer.taxes")],
  ];
  return (
    <Panel title={t("primer.title")} class="primer">
      <ol class="plain-list">
        {steps.map(([picture, text]) => (
          <li key={text}>
            <span aria-hidden="true">{picture}</span>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
