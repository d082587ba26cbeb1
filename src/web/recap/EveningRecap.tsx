import type { JSX } from "preact";
import type { Connection } from "../connection/connection.ts";
import { Fetched } from "./Fetched.tsx";
import { Recap } from "./Recap.tsx";

/** A table's recap, kept up as its hands finish. */
export function EveningRecap({ connection }: { connection: Connection }): JSX.Element {
  const table = connection.view.value;
  const finished = (table?.hand?.number ?? 0) - (table?.stage === "over" ? 0 : 1);
  return (
    <Fetched fetch={() => connection.hands()} version={finished}>
      {(hands) => <Recap hands={hands} />}
    </Fetched>
  );
}
