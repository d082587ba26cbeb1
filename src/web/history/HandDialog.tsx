import type { JSX } from "preact";
import type { Connection } from "../connection/connection.ts";
import recapText from "../platform/languages/en/recap.json";
import { useText } from "../platform/languages/text.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Fetched } from "./Fetched.tsx";
import { Replay } from "./Replay.tsx";

const Review = lazy(async () => (await import("../coach/Review.tsx")).Review);

interface HandDialogProps {
  connection: Connection;
  number: number;
  /** The player whose choices are reviewed. Without one, the hand is replayed. */
  reviewing?: number;
  onClose(): void;
}

export function HandDialog({ connection, number, reviewing, onClose }: HandDialogProps): JSX.Element {
  const t = useText(recapText);
  return (
    <Dialog
      title={`${t("hand", { number })} · ${t(reviewing === undefined ? "stepThrough" : "review")}`}
      wide={reviewing === undefined}
      onClose={onClose}
    >
      <Fetched fetch={() => connection.record(number)}>
        {(record) =>
          reviewing === undefined ? (
            <Replay record={record} own={null} before={null} />
          ) : (
            <Review record={record} player={reviewing} />
          )
        }
      </Fetched>
    </Dialog>
  );
}
