import "../../coach/advice.css";
import "../../ui/frame.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Think } from "../../../table/decide/bots.ts";
import type { DealtView } from "../../../table/wire/view.ts";
import { hasHand } from "../../connection/connection.ts";
import { localConnection } from "../../connection/local.ts";
import t from "../../platform/languages/texts/common.ts";
import { Game } from "../../play/Game.tsx";
import type { Guide } from "../../play/turn/guide.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Loading } from "../../ui/Loading.tsx";
import { PreferencesButton } from "../../ui/Preferences.tsx";
import { handStore, type KeptHand } from "./hand-store.ts";

export interface GuidedGameProps {
  /** Another `id` is another hand, or another try at it, and gets a new table. */
  kept: KeptHand & { id: string };
  think: Think;
  guide(table: DealtView): Guide;
  /** Where leaving leads. */
  back: string;
  /** Goes over the board, by the seat across the table. */
  across?: ComponentChildren;
  /** Once the player is out, the bots finish without pausing. */
  hurried?: boolean;
}

/** One hand against bots, as a lesson or an exercise has it: no table's menu, and a way out. */
export function GuidedGame(props: GuidedGameProps): JSX.Element {
  return <AtTable key={props.kept.id} {...props} />;
}

function AtTable({ kept, think, guide, back, across, hurried }: GuidedGameProps): JSX.Element {
  const connection = useMemo(() => localConnection(handStore(kept), think), []);
  useEffect(() => connection.close, []);
  const table = connection.view.value;
  const onlyBotsPlay = table?.stage === "play" && table.you.cards.length === 0;
  useEffect(() => {
    if (hurried && onlyBotsPlay) void connection.send({ type: "skip" });
  }, [onlyBotsPlay]);
  if (!hasHand(connection)) return <Loading />;
  const tools = (
    <>
      <PreferencesButton />
      <IconButton icon="leave" label={t("back")} href={back} />
    </>
  );
  return (
    <div class="room-frame">
      <Game
        connection={connection}
        tools={tools}
        notices={across}
        guide={guide(connection.view.value)}
        handId={kept.id}
      />
    </div>
  );
}
