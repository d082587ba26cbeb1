import "./shared-screen.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { Sentence } from "../board/Sentence.tsx";
import type { GameConnection } from "../connection/connection.ts";
import { HouseRuleTags } from "../house-rules/HouseRuleTags.tsx";
import { Standings } from "../standings/Standings.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Announcer } from "./Announcer.tsx";
import { Countdown } from "./dock/Countdown.tsx";
import { Decree } from "./moments/Decree.tsx";
import { TableBoard } from "./TableBoard.tsx";
import { handTitle, playerNames, promptText } from "./turn/prompt.ts";

const Honours = lazy(async () => (await import("./moments/Honours.tsx")).Honours, null);

/** Longer standings leave no room for the invitation. */
const MOST_ABOVE_INVITATION = 6;

interface SharedScreenProps {
  connection: GameConnection;
  invitation: ComponentChildren;
}

/** The table alone, large enough to read across a room. */
export function SharedScreen({ connection, invitation }: SharedScreenProps): JSX.Element {
  const table = connection.view.value;
  const ended = table.stage === "over" && table.room.endedGame;
  const scores = Boolean(ended) || (table.stage === "over" && table.room.placeInGame !== null);
  const listed = scores ? (table.room.games.at(-1)?.standings.length ?? 0) : 0;
  const bubbles = useSignal({});
  return (
    <main class="shared-screen">
      <TableBoard connection={connection} table={table} bubbles={bubbles} />
      {ended && <Honours connection={connection} bubbles={bubbles} />}
      <div class="shared-side">
        <h1>{handTitle(table)}</h1>
        {scores ? <Standings room={table.room} brief /> : <HouseRuleTags settings={table.room.settings} />}
        <Decree connection={connection} />
        <p class="shared-prompt">
          <span>
            <Sentence names={playerNames(table)}>{promptText(table)}</Sentence>
          </span>
          <Countdown table={table} />
        </p>
        {listed <= MOST_ABOVE_INVITATION && invitation}
      </div>
      <Announcer table={table} />
    </main>
  );
}
