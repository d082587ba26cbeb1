import "./replay.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { HandRecord } from "../../../records/record.ts";
import { cardsOf } from "../../../rules/cards.ts";
import { type Hand, waitingFor } from "../../../rules/hand.ts";
import type { HouseRules } from "../../../rules/house-rules.ts";
import { STANDARD_GAME } from "../../../rules/house-rules.ts";
import { roleAt } from "../../../rules/roles.ts";
import { lineText } from "../../board/sentences.ts";
import { CardFace, CardSet } from "../../cards/Card.tsx";
import { RoleChair } from "../../cards/RoleChair.tsx";
import { isolated } from "../../connection/company.ts";
import { HouseRuleTags } from "../../house-rules/HouseRuleTags.tsx";
import { download } from "../../platform/download.ts";
import gameText from "../../platform/languages/en/game.json";
import replayText from "../../platform/languages/en/replay.json";
import { useText } from "../../platform/languages/text.ts";
import { roleName, wordCards } from "../../platform/languages/words.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Name } from "../../ui/Name.tsx";
import { stepsOf } from "./steps.ts";

/** Steps through a hand with all cards shown. */
export function Replay({ record, fileName }: { record: HandRecord; fileName: string }): JSX.Element {
  const t = useText(replayText);
  const steps = useMemo(() => stepsOf(record), [record]);
  const [at, setAt] = useState(0);
  const last = steps.length - 1;
  const { move, hand } = steps[at]!;
  const names = record.players.map(isolated);
  const button = (icon: "first" | "previous" | "next" | "last", to: number): JSX.Element => {
    const step = Math.min(last, Math.max(0, to));
    return (
      <IconButton
        variant="secondary"
        icon={icon}
        label={t(icon)}
        aria-disabled={step === at}
        onClick={() => setAt(step)}
      />
    );
  };
  return (
    <div class="replay">
      <div class="replay-head">
        <div class="replay-controls">
          {button("first", 0)}
          {button("previous", at - 1)}
          <input
            type="range"
            aria-label={t("move")}
            min={0}
            max={last}
            value={at}
            onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
          />
          {button("next", at + 1)}
          {button("last", last)}
        </div>
        <div class="replay-now">
          <p role="status">
            <span class="soft small">{t("count", { at, last })}</span>
            <b>{move ? lineText(move, names) : t("dealt")}</b>
          </p>
          {hand.toBeat && <CardSet cards={hand.toBeat.cards} />}
        </div>
      </div>
      <ol class="plain-list">
        {hand.order.map((player) => (
          <OpenHand key={player} hand={hand} player={player} name={record.players[player]!} />
        ))}
      </ol>
      <HouseRuleTags
        settings={{
          ...STANDARD_GAME,
          ...(hand.rules as Partial<HouseRules>),
          ...record.house,
          scoring: "none",
        }}
      />
      <Button
        icon="download"
        onClick={() => download(fileName, `${JSON.stringify(record)}\n`, "application/json")}
      >
        {t("download")}
      </Button>
    </div>
  );
}

function OpenHand({ hand, player, name }: { hand: Hand; player: number; name: string }): JSX.Element {
  const game = useText(gameText);
  const role = roleAt(hand.order.indexOf(player), hand.order.length);
  const counts = hand.counts[player]!;
  const cards = cardsOf(counts);
  const place = hand.finished.indexOf(player) + 1;
  return (
    <li aria-current={waitingFor(hand).includes(player)}>
      <p>
        <RoleChair role={role} />
        <Name>{name}</Name>
        <span class="soft small">{place > 0 ? game("place", { number: place }) : roleName(role)}</span>
      </p>
      {cards.length > 0 ? (
        <div class="replay-cards" role="img" aria-label={wordCards(cards, "subject")}>
          {[...new Set(cards)].map((rank) => (
            <span key={rank}>
              <CardFace rank={rank} />
              {counts[rank]! > 1 && <b>×{counts[rank]}</b>}
            </span>
          ))}
        </div>
      ) : (
        <div class="replay-cards" />
      )}
    </li>
  );
}
