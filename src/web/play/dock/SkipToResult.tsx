import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { act } from "../../connection/act.ts";
import { isHost } from "../../connection/company.ts";
import type { GameConnection } from "../../connection/connection.ts";
import t from "../../platform/languages/texts/game.ts";
import { Button } from "../../ui/Button.tsx";

/** For the host, once only bots have cards. It stands clear of the place where the next hand's button will be. */
export function SkipToResult({ connection }: { connection: GameConnection }): JSX.Element | null {
  const [asked, setAsked] = useState(false);
  const table = connection.view.value;
  const { seats, cardCounts } = table.hand;
  const playing = table.room.people.filter(({ id }) => cardCounts[seats.indexOf(id)]);
  if (!isHost(table) || table.stage !== "play" || !playing.every(({ bot, covered }) => bot || covered))
    return null;
  async function skip(): Promise<void> {
    setAsked(true);
    setAsked(await act(connection, { type: "skip" }));
  }
  return (
    <Button class="skip-to-result" icon="skip" aria-disabled={asked} onClick={asked ? undefined : skip}>
      {t("action.skipToResult")}
    </Button>
  );
}
