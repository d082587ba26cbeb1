import "./recap.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../connection/connection.ts";
import recapText from "../platform/languages/en/recap.json";
import { useText } from "../platform/languages/text.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { EveningRecap } from "./EveningRecap.tsx";
import { HandDialog } from "./HandDialog.tsx";

type Look = "recap" | { number: number; reviewing?: number };

/** Ways to look back on the hand that has just ended, and on the evening. What is open outlasts the next deal. */
export function AfterHand({ connection }: { connection: Connection }): JSX.Element {
  const t = useText(recapText);
  const { stage, hand, you } = connection.view.value!;
  const [look, setLook] = useState<Look | null>(null);
  const { number } = hand!;
  const close = (): void => setLook(null);
  return (
    <>
      {stage === "over" && (
        <div class="after-hand">
          {you.player !== null && (
            <Button icon="hint" onClick={() => setLook({ number, reviewing: you.player! })}>
              {t("review")}
            </Button>
          )}
          <Button icon="watch" onClick={() => setLook({ number })}>
            {t("stepThrough")}
          </Button>
          <Button icon="chart" onClick={() => setLook("recap")}>
            {t("open")}
          </Button>
        </div>
      )}
      <Dialog open={look === "recap"} title={t("title")} onClose={close}>
        <EveningRecap connection={connection} />
      </Dialog>
      {look !== null && look !== "recap" && <HandDialog connection={connection} {...look} onClose={close} />}
    </>
  );
}
