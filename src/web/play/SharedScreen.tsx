import "./shared-screen.css";
import type { ComponentChildren, JSX } from "preact";
import { Sentence } from "../board/Sentence.tsx";
import type { GameConnection } from "../connection/connection.ts";
import { HouseRuleTags } from "../house-rules/HouseRuleTags.tsx";
import evening from "../platform/languages/texts/evening.ts";
import { Standings } from "../standings/Standings.tsx";
import { classes } from "../ui/classes.ts";
import { Announcer } from "./Announcer.tsx";
import { Countdown } from "./dock/Countdown.tsx";
import { isDeserted } from "./moments/ceremony.ts";
import { Decree } from "./moments/Decree.tsx";
import { TableBoard } from "./TableBoard.tsx";
import { handTitle, playerNames, promptText } from "./turn/prompt.ts";

/** Longer standings leave no room for the invitation. */
const MOST_ABOVE_INVITATION = 6;

interface SharedScreenProps {
  connection: GameConnection;
  invitation: ComponentChildren;
}

/** The table alone, large enough to read across a room. */
export function SharedScreen({ connection, invitation }: SharedScreenProps): JSX.Element {
  const table = connection.view.value;
  const { room, stage } = table;
  const resting = room.ending === "reached" || isDeserted(table);
  const scores = stage === "over" && (room.endedGame !== null || room.placeInGame !== null);
  return (
    <main class="shared-screen">
      <TableBoard connection={connection} table={table} furnished />
      <div class="shared-side">
        {!resting && <h1>{handTitle(table)}</h1>}
        {scores ? <Standings room={room} brief /> : !resting && <HouseRuleTags settings={room.settings} />}
        {!resting && <Decree connection={connection} />}
        <p class={classes("shared-prompt", scores && "shared-prompt-small")}>
          <span>
            <Sentence names={playerNames(table)}>{resting ? evening("rests") : promptText(table)}</Sentence>
          </span>
          <Countdown table={table} />
        </p>
        {!(scores && room.games.at(-1)!.standings.length > MOST_ABOVE_INVITATION) && invitation}
      </div>
      <Announcer table={table} />
    </main>
  );
}
