import "./replay.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { HandRecord } from "../../records/record.ts";
import { type HouseRules, STANDARD_GAME } from "../../rules/house-rules.ts";
import type { Player } from "../../rules/numbers.ts";
import { Board } from "../board/Board.tsx";
import { OpenHands } from "../board/OpenHands.tsx";
import { lineText } from "../board/sentences.ts";
import { HouseRuleTags } from "../house-rules/HouseRuleTags.tsx";
import t from "../platform/languages/texts/replay.ts";
import { isolated, wordCards } from "../platform/languages/words.ts";
import { IconButton } from "../ui/Button.tsx";
import { type Look, type Step, stepsOf } from "./steps.ts";

interface ReplayProps {
  record: HandRecord;
  /** Who sits at the bottom. */
  own: Player | null;
  looks: readonly Look[];
  /** It opens where this move of the record is about to be made, or else at the deal. */
  before: number | null;
}

/** Steps through a hand with all cards shown. */
export function Replay({ record, own, looks, before }: ReplayProps): JSX.Element {
  const steps = useMemo(() => stepsOf(record, own, looks), []);
  const [at, setAt] = useState(before === null ? 0 : steps.findLastIndex(({ moves }) => moves === before));
  const last = steps.length - 1;
  const { event, position } = steps[at]!;
  const button = (icon: "first" | "previous" | "next" | "last", to: number): JSX.Element => {
    const step = Math.min(last, Math.max(0, to));
    return (
      <IconButton
        variant="secondary"
        icon={icon}
        label={t(icon)}
        data-repeats
        aria-disabled={step === at}
        onClick={() => setAt(step)}
      />
    );
  };
  const rules = { ...STANDARD_GAME, ...(record.rules as Partial<HouseRules>), ...record.house };
  return (
    <div class="replay">
      <div class="replay-head">
        <div class="replay-controls">
          {button("first", 0)}
          {button("previous", at - 1)}
          <input
            type="range"
            aria-label={t("move")}
            min={0}
            max={last}
            value={at}
            onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
          />
          {button("next", at + 1)}
          {button("last", last)}
        </div>
        <p role="status">{eventText(event, record.players.map(isolated))}</p>
      </div>
      <div class="replay-table">
        <Board position={position} />
        <OpenHands position={position} />
      </div>
      <HouseRuleTags settings={{ ...rules, scoring: "none" }} />
    </div>
  );
}

function eventText(event: Step["event"], names: string[]): string {
  if (event.type === "deal") return t("dealt");
  if (!("to" in event)) return lineText(event, names);
  return t(event.type, { name: names[event.player], to: names[event.to], cards: wordCards(event.cards) });
}
