import type { ComponentChildren, JSX } from "preact";
import type { HandSummary } from "../../table/state/summary.ts";
import type { Connection } from "../connection/connection.ts";
import { Fetched } from "./Fetched.tsx";
import { recalled, recallFrom } from "./recalled.ts";

interface PastHandsProps {
  connection: Connection;
  children: (hands: HandSummary[]) => ComponentChildren;
}

/** Fetches a table's finished hands, and gives them with everyone's latest name and face. */
export function PastHands({ connection, children }: PastHandsProps): JSX.Element {
  const { people, lastHand } = connection.view.value.room;
  return (
    <Fetched fetch={() => connection.hands()} version={lastHand?.number}>
      {(hands) => {
        const recall = recallFrom(hands, people);
        return children(hands.map((hand) => recalled(hand, recall)));
      }}
    </Fetched>
  );
}
