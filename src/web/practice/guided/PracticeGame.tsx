import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { RECORD_FORMAT } from "../../../records/record.ts";
import { endOf } from "../../../records/steps.ts";
import type { Hand } from "../../../rules/hand.ts";
import type { SetUp } from "../../../table/wire/set-up.ts";
import { thinkInWorker } from "../../connection/solo-bots.ts";
import { LookBack } from "../../history/LookBack.tsx";
import { href } from "../../platform/router.ts";
import type { Guide } from "../../play/turn/guide.ts";
import { keepThrownEndings } from "../../storage/own-puzzles.ts";
import { GuidedGame, type GuidedGameProps } from "./GuidedGame.tsx";

interface PracticeGameProps extends Pick<GuidedGameProps, "kept"> {
  guide(hand: Hand): Guide;
  back?: string;
}

/** A whole hand against bots of real levels. The wins thrown away in it become the player's own puzzles. */
export function PracticeGame({ kept, guide, back = href("practice") }: PracticeGameProps): JSX.Element {
  const played = kept.read();
  const { hand } = endOf(played);
  const isOver = hand.phase === "over";
  useEffect(() => {
    if (isOver) keepThrownEndings(played, played.own);
  }, [isOver]);
  return <GuidedGame kept={kept} think={thinkInWorker} guide={() => guide(hand)} back={back} hurried />;
}

export function LookBackAt({ played }: { played: SetUp }): JSX.Element {
  const { rules, players, deal, lots, moves, own, levels } = played;
  return (
    <LookBack
      record={{ format: RECORD_FORMAT, rules, players, deal, lots, moves }}
      own={own}
      levels={levels}
    />
  );
}
