import "./rules.css";
import type { ComponentChildren, JSX } from "preact";
import { deckOf, JESTER } from "../../rules/cards.ts";
import { handSizes } from "../../rules/deal.ts";
import type { HouseRules } from "../../rules/house-rules.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/options.ts";
import { roleAt, taxPairs } from "../../rules/roles.ts";
import { CardFace } from "../cards/Card.tsx";
import { RoleBadge } from "../cards/RoleChair.tsx";
import common from "../platform/languages/texts/common.ts";
import t from "../platform/languages/texts/rules.ts";
import { cardName, wordCards } from "../platform/languages/words.ts";
import { Example } from "./Example.tsx";

interface RulesProps {
  settings: HouseRules;
  players: number;
}

/** The rules as a table of this size, with these house rules, plays them. */
export function RulesText({ settings, players: present }: RulesProps): JSX.Element {
  // A lobby may not have enough players yet.
  const players = Math.min(MAX_PLAYERS, Math.max(MIN_PLAYERS, present));
  return (
    <div class="rules-text">
      <p class="rules-aim">{t("aim")}</p>
      <Deck highestRank={settings.highestRank} />
      <Rounds settings={settings} />
      <Section title={t("jesters.title")}>
        <p>{t("jesters.text")}</p>
        <div class="rules-examples">
          <Example cards={[5, 5, JESTER]} caption={t("jesters.countsAs", { cards: wordCards([5, 5, 5]) })} />
          <Example cards={[JESTER]} caption={t("jesters.alone")} />
        </div>
      </Section>
      <Section title={t("out.title")}>
        <p>{t("out.text")}</p>
        {settings.thronesFall && <HouseRule>{t("out.thronesFall")}</HouseRule>}
      </Section>
      <Ranks settings={settings} players={players} />
      <Taxes settings={settings} players={players} />
      <Section title={t("revolution.title")}>
        {settings.taxes !== "none" && <p>{t("revolution.text")}</p>}
        <p>{t("revolution.greater")}</p>
        <Example cards={[JESTER, JESTER]} caption={t("revolution.pair")} />
      </Section>
      <BetweenHands settings={settings} />
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="rules-section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function HouseRule({ children }: { children: string }): JSX.Element {
  return (
    <p class="rules-house">
      <strong>{t("houseRule")}:</strong> {children}
    </p>
  );
}

function Deck({ highestRank }: { highestRank: number }): JSX.Element {
  const deck = deckOf(highestRank);
  const worst = wordCards(deck.filter((card) => card === highestRank));
  return (
    <Section title={t("cards.title")}>
      <p>{t("cards.text", { worst, total: deck.length })}</p>
      {(highestRank === 10 || highestRank === 11) && (
        <HouseRule>{t(`cards.without${highestRank}`)}</HouseRule>
      )}
      <ul class="rules-deck plain-list">
        {[...new Set(deck)].map((rank) => (
          <li key={rank}>
            <CardFace rank={rank} />
            <span class="visually-hidden">
              {rank} {cardName(rank)}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Rounds({ settings: { firstLead, passing, ties, chores } }: { settings: HouseRules }): JSX.Element {
  return (
    <Section title={t("rounds.title")}>
      {firstLead !== "dalmuti" && <HouseRule>{t(`rounds.first.${firstLead}`)}</HouseRule>}
      <p>{t(firstLead === "dalmuti" ? "rounds.lead" : "rounds.leadAny")}</p>
      <p>
        {t("rounds.follow")} {passing === "open" && t("rounds.open")}
      </p>
      {ties === "allowed" && <HouseRule>{t("rounds.ties")}</HouseRule>}
      {passing === "binding" && <HouseRule>{t("rounds.binding")}</HouseRule>}
      <div class="rules-examples">
        <Example cards={[9, 9, 9]} caption={t("rounds.toBeat")} />
        <Example cards={[6, 6, 6]} caption={t("rounds.beats")} legal />
        {ties === "allowed" && <Example cards={[9, 9, 9]} caption={t("rounds.tied")} legal />}
        <Example cards={[10, 10, 10]} caption={t("rounds.notLower")} legal={false} />
        <Example cards={[2, 2]} caption={t("rounds.tooFew")} legal={false} />
      </div>
      <p>{t("rounds.win")}</p>
      {chores && <HouseRule>{t("rounds.chores")}</HouseRule>}
    </Section>
  );
}

function Ranks({ settings, players }: RulesProps): JSX.Element {
  return (
    <Section title={t("ranks.title", { players })}>
      <p>{t("ranks.text")}</p>
      <ol class="rules-ranks plain-list">
        {handSizes(players, settings.highestRank).map((count, rank) => (
          <li key={rank}>
            <RoleBadge role={roleAt(rank, players)} />
            <span class="soft">{common("cards", { count })}</span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function Taxes({ settings, players }: RulesProps): JSX.Element {
  const { taxes, taxFreeFirstHand, taxCards, merchantExchange } = settings;
  if (taxes === "none") {
    return (
      <Section title={t("taxes.title")}>
        <HouseRule>{t("taxes.none")}</HouseRule>
      </Section>
    );
  }
  return (
    <Section title={t("taxes.title")}>
      {taxCards !== 2 && <HouseRule>{t(`taxes.size.${taxCards}`)}</HouseRule>}
      <p>
        {taxCards === 2 && `${t("taxes.greater")} `}
        {taxPairs(players, settings).length > 1 && t(taxCards === 3 ? "taxes.lesserTwo" : "taxes.lesser")}{" "}
        {t("taxes.jesters")} {taxes === "simultaneous" && t("taxes.simultaneous")}
      </p>
      <div class="rules-examples">
        <Example cards={[1, 3, 4].slice(0, taxCards)} caption={t("taxes.peonPays")} />
        <Example cards={[8, 10, 11].slice(0, taxCards)} caption={t("taxes.dalmutiGives")} />
      </div>
      {merchantExchange && <HouseRule>{t("taxes.exchange")}</HouseRule>}
      {taxes === "peon-first" && <HouseRule>{t("taxes.peon-first")}</HouseRule>}
      {taxFreeFirstHand && <HouseRule>{t("taxes.firstFree")}</HouseRule>}
    </Section>
  );
}

function BetweenHands({ settings: { scoring, hands, seating } }: { settings: HouseRules }): JSX.Element {
  return (
    <Section title={t("between.title")}>
      {scoring === "none" ? (
        <p>{t("between.none")}</p>
      ) : (
        <HouseRule>{t("between.scoring", { count: hands })}</HouseRule>
      )}
      {scoring === "philanthropic" && <HouseRule>{t("between.philanthropic")}</HouseRule>}
      {seating === "standard" ? (
        <p>{t("between.standard")}</p>
      ) : (
        <HouseRule>{t("between.fewest-moves")}</HouseRule>
      )}
      <p>{t("between.newcomer")}</p>
    </Section>
  );
}
