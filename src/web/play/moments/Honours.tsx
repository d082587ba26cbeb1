import "../../history/recap.css";
import "./honours.css";
import type { JSX } from "preact";
import type { Connection } from "../../connection/connection.ts";
import { HonourRoll } from "../../history/HonourRoll.tsx";
import { tallyOf } from "../../history/honours.ts";
import { PastHands } from "../../history/PastHands.tsx";
import { NextDeal } from "./NextDeal.tsx";
import type { Bubbles } from "./Talk.tsx";

interface HonoursProps {
  connection: Connection;
  bubbles: Bubbles;
}

/** Follows the winner's coronation on a shared screen, when a scored game has ended. */
export function Honours({ connection, bubbles }: HonoursProps): JSX.Element {
  const { room } = connection.view.value;
  return (
    <div class="screen-honours">
      <PastHands connection={connection}>
        {(hands) => <HonourRoll hands={hands} tally={tallyOf(room)} bubbles={bubbles.value} />}
      </PastHands>
      <NextDeal room={room} />
    </div>
  );
}
