import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MIN_PLAYERS } from "../../rules/options.ts";
import { nextRankOf } from "../../rules/ranking.ts";
import { mayRevolt } from "../../rules/revolution.ts";
import { exchangingMerchants, roleAt, taxPairs } from "../../rules/roles.ts";
import { RoleBadge } from "../cards/RoleChair.tsx";
import game from "../platform/languages/texts/game.ts";
import t from "../platform/languages/texts/real.ts";
import { isolated } from "../platform/languages/words.ts";
import { platformRandom } from "../platform/random.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Name } from "../ui/Name.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { ChairDiagram } from "./ChairDiagram.tsx";
import { type Evening, rankingOf, rulesNow } from "./evening.ts";
import { Guests } from "./Guests.tsx";
import { note } from "./kept.ts";

interface PhaseProps {
  evening: Evening;
}

export function Names({ evening: { here } }: PhaseProps): JSX.Element {
  return (
    <Panel title={t("names.title")}>
      <p>{t("names.text")}</p>
      <Guests />
      <Button variant="primary" disabled={here.length < MIN_PLAYERS} onClick={() => note({ type: "draw" })}>
        {t("names.done")}
      </Button>
    </Panel>
  );
}

/** The draw, or a hand: people are tapped in order. They keep their places, so that a quick finger finds them. */
export function Placing({ evening }: PhaseProps): JSX.Element {
  const { phase, hands, quit, leader } = evening;
  const ranking = rankingOf(evening);
  const placed = evening.placed.filter((name) => ranking.includes(name));
  const outcome = { rules: phase === "draw" ? {} : evening.rules, order: ranking, finished: placed };
  return (
    <Panel title={phase === "draw" ? t("draw.title") : game("hand", { number: hands.length + 1 })}>
      {leader !== null && placed.length === 0 && <Notice>{t("lot", { name: isolated(leader) })}</Notice>}
      <p>{t(phase === "draw" ? "draw.text" : "tapOut")}</p>
      <div class="real-people">
        {ranking.map((name) => {
          const place = placed.indexOf(name);
          const isOpen = place < 0 && !quit.includes(name);
          return (
            <Button
              key={name}
              aria-disabled={!isOpen}
              onClick={() => isOpen && note({ type: "place", name })}
            >
              <Name>{name}</Name>
              {place >= 0 && (
                <RoleBadge role={roleAt(nextRankOf(outcome, name), ranking.length)} class="small" />
              )}
              {quit.includes(name) && <span class="small">{t("left")}</span>}
            </Button>
          );
        })}
      </div>
      {phase === "draw" && (
        <Button variant="quiet" onClick={() => note({ type: "skip-draw" })}>
          {t("draw.skip")}
        </Button>
      )}
    </Panel>
  );
}

export function Between({ evening }: PhaseProps): JSX.Element {
  const { revolution, hands, quit, ranks, fromBottom } = evening;
  const ranking = rankingOf(evening);
  const playing = ranking.filter((name) => !quit.includes(name));
  const returners = ranking.filter((name) => fromBottom.has(name) && !ranks.includes(name));
  if (ranking.length < MIN_PLAYERS) return <Notice>{t("tooFew")}</Notice>;
  const names = ranking.map(isolated);
  const rules = rulesNow(evening);
  const [merchant] = exchangingMerchants(names.length, rules);
  const last = hands.at(-1);
  const fallen = last?.fallen === undefined ? undefined : last.players[last.fallen]!.name;
  const lot = (): number => Math.floor(platformRandom() * playing.length);
  return (
    <>
      <Panel title={game("hand", { number: hands.length + 1 })}>
        <ol class="real-ranks plain-list">
          {playing.map((name) => (
            <li key={name}>
              <Name>{name}</Name>
              <RoleBadge role={roleAt(ranking.indexOf(name), ranking.length)} />
            </li>
          ))}
        </ol>
        {revolution ? (
          <Notice>
            {game(revolution.greater ? "log.greaterRevolution" : "log.revolution", {
              name: isolated(revolution.name),
            })}
          </Notice>
        ) : (
          <>
            <ul>
              {fallen !== undefined && ranking.includes(fallen) && (
                <li>{t("falls", { name: isolated(fallen) })}</li>
              )}
              {returners.map((name) => (
                <li key={name}>{t("returns", { name: isolated(name) })}</li>
              ))}
              <li>{t("deals", { name: names.at(-1), first: names[0] })}</li>
              {rules.taxes === "none" ? (
                <li>{t("untaxed")}</li>
              ) : (
                taxPairs(names.length, rules).map(({ dalmuti, peon, size }) => (
                  <li key={dalmuti}>
                    {t("pays", { peon: names[peon], dalmuti: names[dalmuti], count: size })}
                  </li>
                ))
              )}
              {rules.taxes === "peon-first" && <li>{t("peonsFirst")}</li>}
              {merchant !== undefined && <li>{t("exchange", { name: names[merchant] })}</li>}
            </ul>
            <Revolution ranking={ranking.filter((_, rank) => mayRevolt(rank, ranking.length, rules))} />
          </>
        )}
      </Panel>
      <Panel title={t("chairs")}>
        <ChairDiagram evening={evening} />
      </Panel>
      {rules.firstLead === "lot" ? (
        <Button variant="primary" large onClick={() => note({ type: "play", lot: lot() })}>
          {t("playByLot")}
        </Button>
      ) : (
        <Button variant="primary" large onClick={() => note({ type: "play" })}>
          {t("play", { name: isolated(playing.at(rules.firstLead === "peon" ? -1 : 0)!) })}
        </Button>
      )}
    </>
  );
}

function Revolution({ ranking }: { ranking: readonly string[] }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon="revolution" onClick={() => setAsking(true)}>
        {t("revolution")}
      </Button>
      <Dialog open={asking} title={t("whoRevolts")} onClose={() => setAsking(false)}>
        <div class="real-people">
          {ranking.map((name) => (
            <Button key={name} onClick={() => note({ type: "revolution", name })}>
              <Name>{name}</Name>
            </Button>
          ))}
        </div>
      </Dialog>
    </>
  );
}
