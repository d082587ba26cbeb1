import type { JSX } from "preact";
import t from "../../platform/languages/texts/game.ts";
import { Button } from "../../ui/Button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { mustPass } from "../turn/automatic.ts";
import type { Guide } from "../turn/guide.ts";
import { isAsked } from "../turn/prompt.ts";
import { isShared } from "../turn/sharing.ts";
import { picksPartner } from "../turn/tax.ts";
import type { Turn } from "../turn/turn.ts";

const Exchange = lazy(async () => (await import("./Exchange.tsx")).Exchange, null);

const MAIN_LABELS = {
  deal: "deal",
  ready: "ready",
  tax: "give",
  collect: "collect",
  play: "play",
  over: "play",
} as const;

/**
 * No button here is ever truly disabled: it keeps the focus, and a tap on it says why not.
 * The one marked `data-main` is what Enter presses.
 */
export function Actions({ turn, guide }: { turn: Turn; guide: Guide | undefined }): JSX.Element {
  const instead = guide?.next;
  // A lesson or a puzzle is taken one move at a time.
  const stepwise = guide?.allows || guide?.plain;
  const { table, advised, queued } = turn;
  const isOnePass = table.hand.rules.passing === "binding";
  const { canCallRevolution } = table.you;
  const picking = isAsked(table) && picksPartner(table);
  const doing = picking ? "keep" : isAsked(table) && !turn.automatic ? MAIN_LABELS[table.stage] : "play";
  const main = instead ?? { label: t(`action.${doing}`), run: turn.confirm };
  const passFirst =
    advised?.type === "pass" || (mustPass(table) && !turn.automatic && turn.pass !== undefined);
  const revoltFirst = advised?.type === "revolution";
  const offer = advised?.type === "exchange" && advised.partner !== null ? advised : undefined;
  const mainFirst = !passFirst && !revoltFirst && !offer;
  // It makes way, without moving the others, for the buttons that come with a choice.
  const choosing = turn.selection.length > 0 || advised !== undefined;
  return (
    <div class="actions">
      {doing === "play" && !instead && (
        <>
          {!stepwise && !isOnePass && (
            <Button
              variant="quiet"
              class={classes("actions-round", choosing && "actions-aside")}
              title={t("action.skipRoundHint")}
              aria-pressed={queued === "round"}
              aria-disabled={!turn.skipRound}
              onClick={turn.skipRound}
            >
              <i>{queued === "round" && <Icon name="check" />}</i>
              {t("action.skipRound")}
            </Button>
          )}
          <Button
            variant={passFirst ? "primary" : "secondary"}
            data-main={passFirst}
            aria-pressed={isAsked(table) ? undefined : queued === "turn"}
            aria-disabled={!turn.pass}
            onClick={turn.pass ?? (() => turn.explain("pass"))}
          >
            {t("action.pass")}
          </Button>
        </>
      )}
      {picking && <Exchange turn={turn} advised={offer} />}
      {canCallRevolution && (
        <Button
          key="revolution"
          icon="revolution"
          variant={revoltFirst ? "primary" : "secondary"}
          data-main={revoltFirst}
          aria-disabled={!turn.revolt}
          onClick={turn.revolt ?? (() => turn.explain("confirm"))}
        >
          {t("revolution")}
        </Button>
      )}
      <Button
        key="main"
        class="actions-main"
        variant={mainFirst ? "primary" : "secondary"}
        data-main={mainFirst}
        // The announcer says nothing private on a shared device.
        aria-describedby={isShared(table) && !instead ? "status-text" : undefined}
        title={canCallRevolution ? t("action.keepQuiet") : undefined}
        aria-disabled={!main.run}
        onClick={main.run ?? (() => turn.explain("confirm"))}
      >
        {main.label}
        {canCallRevolution && <small aria-hidden="true">{t("action.keepQuiet")}</small>}
      </Button>
    </div>
  );
}
