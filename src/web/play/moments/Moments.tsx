import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LogLine } from "../../../rules/log.ts";
import type { HandSummary } from "../../../table/state/summary.ts";
import type { DealtView } from "../../../table/wire/view.ts";
import type { Position } from "../../board/position.ts";
import type { GameConnection } from "../../connection/connection.ts";
import common from "../../platform/languages/texts/common.ts";
import game from "../../platform/languages/texts/game.ts";
import { Button } from "../../ui/Button.tsx";
import { useElapsed } from "../../ui/elapsed.ts";
import { useSpareTime } from "../../ui/frames.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Coronation } from "./Coronation.tsx";
import { ceremonyOf, finaleDelay } from "./ceremony.ts";
import { undrawn } from "./draw-ahead.ts";
import { LevelOffer } from "./LevelOffer.tsx";
import { linesSince } from "./lines.ts";
import { Revolution } from "./Revolution.tsx";
import { playSound, type Sound } from "./sounds.ts";
import { type Bubbles, Talk } from "./Talk.tsx";

const Finale = lazy(async () => (await import("./Finale.tsx")).Finale, null);

interface MomentsProps {
  connection: GameConnection;
  position: Position;
  bubbles: Bubbles;
  /** Leaves the end of the hand without its ceremony. */
  plain?: boolean;
  onLookBack?: () => void;
}

/** What makes the table a party: ceremonies, talk and sound. The game can be played without any of it. */
export function Moments({ connection, position, bubbles, plain, onLookBack }: MomentsProps): JSX.Element {
  const table = connection.view.value;
  const { stage, room } = table;
  const { number } = table.hand;
  const { lastHand } = room;
  const arrival = useRef(table).current;
  const [earlier, setEarlier] = useState<HandSummary[]>([]);
  useEffect(() => {
    // Without the earlier hands the headline is only plainer.
    if (lastHand) connection.hands().then(setEarlier, () => {});
  }, [lastHand?.number]);
  useTableSounds(table);
  useSpareTime(undrawn);

  const [resultSeen, setResultSeen] = useState<number>();
  useEffect(() => {
    if (stage === "over") setResultSeen(number);
  }, [stage, number]);

  const ceremony = ceremonyOf(table, { arrival, resultSeen });
  const finale = useElapsed(plain ? null : finaleDelay(table, ceremony));
  const lookBack = onLookBack && (
    <Button variant="quiet" icon="chart" onClick={onLookBack}>
      {game("action.lookBack")}
    </Button>
  );
  return (
    <>
      <Talk table={table} bubbles={bubbles} />
      {ceremony?.type === "revolution" && (
        <Revolution key={`revolution ${number}`} position={position} called={ceremony.called} />
      )}
      {finale && (
        <Finale connection={connection} bubbles={bubbles}>
          {lookBack}
        </Finale>
      )}
      {ceremony?.type === "coronation" && !plain && !finale && (
        <Coronation
          key={ceremony.hand.number}
          hand={ceremony.hand}
          earlier={earlier}
          room={room}
          own={table.you.others.length === 0 ? table.you.id : null}
          live={ceremony.when === "live"}
          bubbles={bubbles}
        >
          {lookBack}
          <LevelOffer connection={connection} earlier={earlier} />
          {ceremony.when === "missed" && (
            <Button variant="quiet" onClick={() => setResultSeen(ceremony.hand.number)}>
              {common("close")}
            </Button>
          )}
        </Coronation>
      )}
    </>
  );
}

/** Of several things at once, the first here is heard. */
const SOUND_OF: [LogLine["type"], Sound][] = [
  ["revolution", "revolution"],
  ["went-out", "out"],
  ["taxes-paid", "taxes"],
  ["play", "card"],
];

function useTableSounds(table: DealtView): void {
  const before = useRef<DealtView>(undefined);
  useEffect(() => {
    const lines = before.current ? linesSince(before.current, table) : [];
    const dealt = before.current ? before.current.hand.number !== table.hand.number : table.stage === "ready";
    before.current = table;
    const sound = dealt
      ? table.hand.draw
        ? "draw"
        : "deal"
      : SOUND_OF.find(([type]) => lines.some((line) => line.type === type))?.[1];
    if (sound && !document.hidden) playSound(sound);
  }, [table]);
}
