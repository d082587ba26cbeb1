import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HandSummary } from "../../../table/state/summary.ts";
import { act } from "../../connection/act.ts";
import { company } from "../../connection/company.ts";
import type { GameConnection } from "../../connection/connection.ts";
import t from "../../platform/languages/texts/party.ts";
import { levelName } from "../../platform/languages/words.ts";
import { persisted } from "../../storage/first-schema.ts";
import { Button } from "../../ui/Button.tsx";
import { levelOffer, type Offer } from "./level-offer.ts";

interface LevelOfferProps {
  connection: GameConnection;
  earlier: readonly HandSummary[];
}

/** One tap changes every bot at this table, and the level that Play now starts at. */
export function LevelOffer({ connection, earlier }: LevelOfferProps): JSX.Element | null {
  const table = connection.view.value;
  // Once taken, the button stays to say so, and keeps the focus.
  const [taken, setTaken] = useState<Offer>();
  const offer = taken ?? levelOffer(table, earlier);
  if (!offer) return null;
  const { way, level } = offer;

  async function take(): Promise<void> {
    setTaken({ way, level });
    const bots = company(table.room).filter(({ bot }) => bot !== null);
    const done = await Promise.all(
      bots.map(({ id }) => act(connection, { type: "set-bot", person: id, level })),
    );
    if (done.every(Boolean)) persisted("level").value = level;
    else setTaken(undefined);
  }

  return (
    <Button
      variant="quiet"
      icon={taken ? "check" : "bot"}
      aria-disabled={Boolean(taken)}
      onClick={taken ? undefined : take}
    >
      {t(`level.${taken ? "taken" : way}`, { level: levelName(level) })}
    </Button>
  );
}
