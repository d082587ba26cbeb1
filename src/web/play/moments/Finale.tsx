import "../../history/recap.css";
import "./finale.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { act } from "../../connection/act.ts";
import type { Connection } from "../../connection/connection.ts";
import { HonourRoll } from "../../history/HonourRoll.tsx";
import { tallyOf } from "../../history/honours.ts";
import { PastHands } from "../../history/PastHands.tsx";
import t from "../../platform/languages/texts/evening.ts";
import game from "../../platform/languages/texts/game.ts";
import { Button } from "../../ui/Button.tsx";
import { playSound } from "./sounds.ts";
import type { Bubbles } from "./Talk.tsx";

interface FinaleProps {
  connection: Connection;
  bubbles: Bubbles;
  /** Buttons. */
  children: ComponentChildren;
}

/** The end of an evening: everyone takes a bow, with their honour. */
export function Finale({ connection, bubbles, children }: FinaleProps): JSX.Element {
  const { room, you } = connection.view.value;
  useEffect(() => playSound("coronation"), []);
  return (
    <section class="finale" aria-label={t("finale")}>
      <p class="visually-hidden" role="alert">
        {t("finale")}
      </p>
      <h2>{t("wellPlayed")}</h2>
      <PastHands connection={connection}>
        {(hands) => (
          <HonourRoll
            hands={hands.filter(({ number }) => number >= Math.min(room.firstHand, hands.at(-1)!.number))}
            tally={tallyOf(room)}
            bubbles={bubbles.value}
          >
            {children}
          </HonourRoll>
        )}
      </PastHands>
      {room.ending === "reached" && you.may.playOn && (
        <Button class="finale-on" data-main onClick={() => act(connection, { type: "carry-on" })}>
          {room.endedGame ? game("action.newGame") : t("carryOn")}
        </Button>
      )}
    </section>
  );
}
