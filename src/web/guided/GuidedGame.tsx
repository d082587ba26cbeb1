import "../coach/advice.css";
import "../ui/frame.css";
import type { ComponentChildren, JSX } from "preact";
import type { Connection } from "../connection/connection.ts";
import commonText from "../platform/languages/en/common.json";
import { useText } from "../platform/languages/text.ts";
import { Game, type Guide } from "../play/Game.tsx";
import { IconButton } from "../ui/Button.tsx";
import { Loading } from "../ui/Loading.tsx";
import { PreferencesButton } from "../ui/Preferences.tsx";

interface GuidedGameProps {
  connection: Connection;
  guide: Guide;
  /** Where leaving leads. */
  back: string;
  /** Goes over the board, by the seat across the table. */
  across?: ComponentChildren;
}

/** The game screen as a lesson or an exercise has it: no table's menu, and a way out. */
export function GuidedGame({ connection, guide, back, across }: GuidedGameProps): JSX.Element {
  const t = useText(commonText);
  if (connection.view.value === null) return <Loading />;
  const tools = (
    <>
      <PreferencesButton />
      <IconButton icon="leave" label={t("back")} href={back} />
    </>
  );
  return (
    <div class="room-frame">
      <Game connection={connection} tools={tools} notices={across} guide={guide} />
    </div>
  );
}
