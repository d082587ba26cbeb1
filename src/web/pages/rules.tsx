import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STANDARD_GAME } from "../../rules/house-rules.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/options.ts";
import t from "../platform/languages/texts/rules.ts";
import { href } from "../platform/router.ts";
import { RulesText, Section } from "../rulebook/RulesText.tsx";
import { Button } from "../ui/Button.tsx";
import { Stepper } from "../ui/fields/Stepper.tsx";
import { Page } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";

export default function RulesPage(): JSX.Element {
  const [players, setPlayers] = useState(6);
  return (
    <Page title={t("title")}>
      <Panel>
        <Button variant="primary" icon="learn" href={href("learn")}>
          {t("learn")}
        </Button>
        <Stepper
          label={t("players")}
          value={players}
          min={MIN_PLAYERS}
          max={MAX_PLAYERS}
          onChange={setPlayers}
        />
      </Panel>
      <RulesText settings={STANDARD_GAME} players={players} />
      <Section title={t("house.title")}>
        <p>{t("house.text")}</p>
        <ul class="stack">
          <li>{t("taxes.peon-first")}</li>
          <li>{t("house.noTaxes")}</li>
          <li>{t("house.taxCards")}</li>
          <li>{t("taxes.exchange")}</li>
          <li>{t("house.firstLead")}</li>
          <li>{t("rounds.binding")}</li>
          <li>{t("rounds.ties")}</li>
          <li>{t("out.thronesFall")}</li>
          <li>{t("house.stripped")}</li>
          <li>{t("between.scoring", { count: STANDARD_GAME.hands })}</li>
          <li>{t("between.philanthropic")}</li>
          <li>{t("between.fewest-moves")}</li>
          <li>{t("rounds.chores")}</li>
        </ul>
      </Section>
    </Page>
  );
}
