import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { handOf } from "../../practice/hand-of.ts";
import { continues } from "../../practice/progress.ts";
import type { HandRecord } from "../../records/record.ts";
import type { Hand } from "../../rules/hand.ts";
import type { Move } from "../../rules/moves.ts";
import { thinkInWorker } from "../connection/solo-bots.ts";
import { GuidedGame } from "../guided/GuidedGame.tsx";
import { type Setup, useTableAt } from "../guided/table-at.ts";
import { href } from "../platform/router.ts";
import type { Guide } from "../play/Game.tsx";
import { keepThrownEndings } from "../progress/own-puzzles.ts";

interface KeptGameProps {
  /** Its moves are those that have been kept. */
  setup: Setup;
  /** Keeps them. */
  onMoves(moves: Move[], hand: Hand): void;
  guide(hand: Hand, record: HandRecord): Guide;
  back?: string;
}

/** One hand against bots, kept move by move. A reload takes nothing back, and a second tab follows the first. */
export function KeptGame(props: KeptGameProps): JSX.Element {
  const [openings, setOpenings] = useState(0);
  return <Opened key={openings} {...props} onOvertaken={() => setOpenings(openings + 1)} />;
}

function Opened({
  setup,
  onMoves,
  guide,
  back,
  onOvertaken,
}: KeptGameProps & { onOvertaken(): void }): JSX.Element {
  const { connection, record } = useTableAt(setup, thinkInWorker);
  const { moves } = record.value;
  const hand = handOf(record.value);
  useLayoutEffect(() => {
    if (!continues(setup.moves, moves)) onOvertaken();
    else if (moves.length > setup.moves.length) onMoves(moves, hand);
  }, [moves, setup.moves]);

  const isOut = hand.finished.includes(setup.own);
  const isOver = hand.phase === "over";
  useEffect(() => {
    if (isOver) keepThrownEndings(record.value, setup.own);
    else if (isOut) void connection.send({ type: "skip" });
  }, [isOut, isOver]);
  return (
    <GuidedGame connection={connection} guide={guide(hand, record.value)} back={back ?? href("practice")} />
  );
}
