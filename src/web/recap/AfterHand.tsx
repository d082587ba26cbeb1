import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../connection/connection.ts";
import { useText } from "../languages/text.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { EveningRecap } from "./EveningRecap.tsx";

/** Ways to look back on the hand that has just ended, and on the evening. */
export function AfterHand({ connection }: { connection: Connection }): JSX.Element {
  const t = useText("recap");
  const [open, setOpen] = useState(false);
  return (
    <div class="after-hand row">
      <Button icon="chart" onClick={() => setOpen(true)}>
        {t("open")}
      </Button>
      <Dialog open={open} title={t("title")} onClose={() => setOpen(false)}>
        <EveningRecap connection={connection} />
      </Dialog>
    </div>
  );
}
