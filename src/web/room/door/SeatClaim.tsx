import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { act } from "../../connection/act.ts";
import { humans, isolated, nameOf } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import roomText from "../../platform/languages/en/room.json";
import { useText } from "../../platform/languages/text.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Notice } from "../../ui/Notice.tsx";

/** Asks the table for a seat that another browser holds. */
export function SeatClaim({ connection }: { connection: Connection }): JSX.Element {
  const t = useText(roomText);
  const { room, you } = connection.view.value!;
  const [open, setOpen] = useState(you.claiming !== null);
  const asked = useRef(false);
  const denied = asked.current && you.claiming === null;
  useEffect(() => {
    asked.current ||= you.claiming !== null;
  }, [you.claiming]);

  // Someone who needs their seat back is away, so they come first.
  const people = humans(room).sort((a, b) => Number(b.away) - Number(a.away));
  return (
    <>
      <Button variant="quiet" icon="host" onClick={() => setOpen(true)}>
        {t("claim.open")}
      </Button>
      <Dialog open={open} title={t("claim.open")} onClose={() => setOpen(false)}>
        <div role="status" class="stack">
          {you.claiming === null ? (
            <p>{t("claim.hint")}</p>
          ) : (
            <Notice>{t("claim.waiting", { name: nameOf(room, you.claiming) })}</Notice>
          )}
          {you.claiming !== null && people.every(({ away }) => away) && <p>{t("claim.nobody")}</p>}
        </div>
        {denied && <Notice tone="error">{t("claim.denied")}</Notice>}
        {people.map(({ id, name }) => (
          <Button
            key={id}
            aria-pressed={id === you.claiming}
            onClick={() => act(connection, { type: "claim", person: id })}
          >
            {t("claim.as", { name: isolated(name) })}
          </Button>
        ))}
      </Dialog>
    </>
  );
}
