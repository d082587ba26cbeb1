import "./curtain.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type DealtView, viewsOnDevice } from "../../../table/wire/view.ts";
import { roleOf } from "../../board/position.ts";
import { Sentence } from "../../board/Sentence.tsx";
import { Face } from "../../cards/Face.tsx";
import { act } from "../../connection/act.ts";
import { humans, nameOf, ownPerson } from "../../connection/company.ts";
import type { GameConnection } from "../../connection/connection.ts";
import game from "../../platform/languages/texts/game.ts";
import t from "../../platform/languages/texts/party.ts";
import { Button } from "../../ui/Button.tsx";
import type { HandOver } from "../turn/hand-over.ts";
import { isNeeded, promptText } from "../turn/prompt.ts";
import { inPublic } from "../turn/sharing.ts";
import { takeIdleFocus } from "./focus.ts";
import { SkipToResult } from "./SkipToResult.tsx";
import { PlainStatus } from "./Status.tsx";

interface CurtainProps {
  connection: GameConnection;
  table: DealtView;
  handOver: HandOver;
}

/** Stands in the place of the cards on a device that is or was shared. Nothing on it depends on what anyone holds. */
export function Curtain({ connection, table, handOver: { next, lift } }: CurtainProps): JSX.Element {
  const { stage, room, hand, prompt, waitingFor } = table;
  const views = viewsOnDevice(table);
  const asked = views.find(isNeeded);
  const chore = asked && (stage === "deal" || stage === "collect") ? stage : null;
  // Only a wait for another person is long enough to look at one's cards in, unless the device is then one's own.
  const alone = views.length === 1;
  const idle = alone
    ? !next
    : !asked && humans(room).some(({ id, covered }) => !covered && waitingFor.includes(id));
  useLayoutEffect(takeIdleFocus, [next?.you.id, chore]);

  function showing(view: DealtView, main: boolean): JSX.Element {
    const { id, player } = view.you;
    const name = nameOf(room, id);
    const label = t("curtain.show", { name });
    return (
      <Button
        key={`${id} ${main}`}
        class={main ? "curtain-next" : "curtain-look"}
        data-main={main}
        aria-label={label}
        onClick={() => lift(id!)}
      >
        <Face face={ownPerson(view)!.face} role={roleOf(hand, player!)} />
        <span>
          <Sentence names={[name]}>{main ? label : name}</Sentence>
        </span>
      </Button>
    );
  }

  const text = next
    ? t("curtain.handTo", { name: nameOf(room, next.you.id) })
    : promptText(chore ? asked! : inPublic(table));
  return (
    <div class="dock">
      <PlainStatus table={table} text={text} />
      <div class="curtain">
        {next && showing(next, true)}
        {idle &&
          views
            .filter(
              ({ you }) => (alone ? you.player !== null : hand.cardCounts[you.player!]) && stage !== "deal",
            )
            .map((view) => showing(view, alone && !chore))}
        {chore && (
          <Button
            large
            class="curtain-chore"
            data-main
            onClick={() => act(connection, { type: "chore", prompt, as: asked!.you.id! })}
          >
            {game(`action.${chore}`)}
          </Button>
        )}
        <SkipToResult connection={connection} />
      </div>
    </div>
  );
}
