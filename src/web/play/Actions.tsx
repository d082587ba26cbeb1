import type { JSX, Ref } from "preact";
import { isHost } from "../connection/company.ts";
import gameText from "../platform/languages/en/game.json";
import { textOf, useText } from "../platform/languages/text.ts";
import { Button } from "../ui/Button.tsx";
import { mustPass, type Turn } from "./turn.ts";

export interface Action {
  label: string;
  run: (() => void) | undefined;
}

interface ActionsProps {
  turn: Turn;
  /** Takes the place of the main button. */
  instead: Action | undefined;
  /** Goes beside it, in place of passing. */
  beside: Action | undefined;
  primary: Ref<HTMLButtonElement>;
}

const LABELS = {
  lobby: "ready",
  deal: "deal",
  ready: "ready",
  tax: "give",
  play: "play",
  collect: "collect",
  over: "ready",
} as const;

/** The main button is one element throughout, and is never truly disabled, so that it keeps the focus. */
export function Actions({ turn, instead, beside, primary }: ActionsProps): JSX.Element {
  const t = useText(gameText);
  const { stage, you } = turn.table;
  const main = instead ?? { label: t(`action.${LABELS[stage]}`), run: turn.confirm };
  const other: Action | undefined = you.canCallRevolution
    ? { label: t("revolution"), run: turn.revolt }
    : beside;
  const playing = (stage === "play" || stage === "collect") && !instead;
  return (
    <div class="actions">
      {playing &&
        (["turn", "round"] as const).map((how) => (
          <Button
            key={how}
            class="actions-skip"
            title={t(`action.skipHint.${how}`)}
            aria-pressed={turn.skipping === how}
            aria-disabled={!turn.skip}
            onClick={() => turn.skip?.(how)}
          >
            {t(`action.skip.${how}`)}
          </Button>
        ))}
      {playing && (
        <Button
          key="pass"
          variant={mustPass(turn) ? "primary" : "secondary"}
          aria-disabled={!turn.pass}
          onClick={turn.pass}
        >
          {t("action.pass")}
        </Button>
      )}
      {other && (
        <Button
          key="other"
          icon={you.canCallRevolution ? "revolution" : undefined}
          aria-disabled={!other.run}
          onClick={other.run}
        >
          {other.label}
        </Button>
      )}
      <Button key="main" ref={primary} variant="primary" aria-disabled={!main.run} onClick={main.run}>
        {main.label}
      </Button>
    </div>
  );
}

/** The host may deal without waiting for the others, and skip ahead once only bots have cards. */
export function hostActionOf({ table, send }: Turn): Action | undefined {
  const t = textOf(gameText);
  const { room, hand, stage, prompt, waitingFor, you } = table;
  if (!isHost(table)) return undefined;
  if (stage === "over") {
    const heldUp = !waitingFor.includes(you.id!) || waitingFor.length > 1;
    return heldUp
      ? { label: t("action.dealNow"), run: send && (() => send({ type: "start", prompt })) }
      : undefined;
  }
  const playing = room.people.filter(({ id }) => hand!.cardCounts[hand!.seats.indexOf(id)]);
  return stage === "play" && playing.every(({ bot, covered }) => bot || covered)
    ? { label: t("action.skipToResult"), run: send && (() => send({ type: "skip" })) }
    : undefined;
}
