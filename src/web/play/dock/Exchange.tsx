import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Offer } from "../../../rules/moves.ts";
import t from "../../platform/languages/texts/game.ts";
import { isolated } from "../../platform/languages/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Name } from "../../ui/Name.tsx";
import { playerNames } from "../turn/prompt.ts";
import type { Turn } from "../turn/turn.ts";

/** The highest Merchant's button. It names the partner where there is one, or the coach has picked, and otherwise asks. */
export function Exchange({ turn, advised }: { turn: Turn; advised: Offer | undefined }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const names = playerNames(turn.table);
  const offers = turn
    .view!.legalMoves.filter((move) => move.type === "exchange")
    .filter(({ partner }) => partner !== null);
  const only = advised ?? (offers.length === 1 ? offers[0] : undefined);
  return (
    <>
      <Button
        class="actions-exchange"
        variant={advised ? "primary" : "secondary"}
        data-main={advised !== undefined}
        aria-haspopup={only ? undefined : "dialog"}
        onClick={() => (only ? turn.exchange(only) : setAsking(true))}
      >
        {t(only ? "exchange.do" : "exchange.pick")}{" "}
        {only && <small>{t("exchange.with", { name: isolated(names[only.partner!]!) })}</small>}
      </Button>
      <Dialog open={asking} title={t("exchange.whom")} onClose={() => setAsking(false)}>
        <div class="stack">
          {offers.map((offer) => (
            <Button key={offer.partner} onClick={() => turn.exchange(offer)}>
              <Name>{names[offer.partner!]!}</Name>
            </Button>
          ))}
        </div>
      </Dialog>
    </>
  );
}
