import "./shared-screen.css";
import type { ComponentChildren, JSX } from "preact";
import type { Connection } from "../connection/connection.ts";
import { HouseRuleTags } from "../house-rules/HouseRuleTags.tsx";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
import { Announcer } from "./Announcer.tsx";
import { useTableSounds } from "./attention.ts";
import { promptText } from "./prompt.ts";
import { Countdown } from "./Status.tsx";
import { TableBoard } from "./TableBoard.tsx";

interface SharedScreenProps {
  connection: Connection;
  invitation: ComponentChildren;
}

/** The table alone, large enough to read across a room. */
export function SharedScreen({ connection, invitation }: SharedScreenProps): JSX.Element {
  const t = useText(gameText);
  const table = connection.view.value!;
  useTableSounds(table.hand!);
  return (
    <main class="shared-screen">
      <TableBoard table={table} />
      <div class="shared-side">
        <h1>{t("hand", { number: table.hand!.number })}</h1>
        <HouseRuleTags settings={table.room.settings} />
        <p class="shared-prompt">
          {promptText(table)}
          <Countdown table={table} />
        </p>
        {invitation}
      </div>
      <Announcer table={table} />
    </main>
  );
}
