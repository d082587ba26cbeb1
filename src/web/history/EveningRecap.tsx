import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../connection/connection.ts";
import { Fetched } from "./Fetched.tsx";
import { HandDialog } from "./HandDialog.tsx";
import { Recap } from "./Recap.tsx";

/** A table's recap, kept up as its hands finish. */
export function EveningRecap({ connection }: { connection: Connection }): JSX.Element {
  const table = connection.view.value;
  const finished = (table?.hand?.number ?? 0) - (table?.stage === "over" ? 0 : 1);
  const [opened, setOpened] = useState<number | null>(null);
  return (
    <>
      <Fetched fetch={() => connection.hands()} version={finished}>
        {(hands) => <Recap hands={hands} onOpenHand={setOpened} />}
      </Fetched>
      {opened !== null && (
        <HandDialog connection={connection} number={opened} onClose={() => setOpened(null)} />
      )}
    </>
  );
}
