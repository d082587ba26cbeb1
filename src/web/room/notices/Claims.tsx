import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PersonId } from "../../../table/state/table.ts";
import { act } from "../../connection/act.ts";
import { humans, isOnDevice, nameOf } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import roomText from "../../platform/languages/en/room.json";
import { useText } from "../../platform/languages/text.ts";
import { listOf } from "../../platform/languages/words.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Name } from "../../ui/Name.tsx";
import { NoticeLine } from "./NoticeLine.tsx";

/** Requests for seats that this device may answer. When a whole table comes back, they are one list. */
export function Claims({ connection }: { connection: Connection }): JSX.Element | null {
  const t = useText(roomText);
  const view = connection.view.value!;
  const { room, you } = view;
  const [listing, setListing] = useState(false);
  const answer = (claim: number, approve: boolean): Promise<boolean> =>
    act(connection, { type: "answer-claim", claim, approve });
  /** Whoever already sits at the device that asks could see the cards. */
  const askers = (from: PersonId[]): string | null =>
    from.length > 0 ? t("claim.from", { names: listOf(from.map((id) => nameOf(room, id))) }) : null;
  const [first, ...more] = you.claims;
  if (!first) return null;

  if (more.length === 0 && !listing) {
    const own = first.person === you.id && you.others.length === 0;
    const asked = own ? t("claim.askedOwn") : t("claim.asked", { name: nameOf(room, first.person) });
    return (
      <NoticeLine key={first.id} icon="host" text={`${asked} ${askers(first.from) ?? ""}`}>
        <Button onClick={() => answer(first.id, false)}>{t("claim.deny")}</Button>
        <Button onClick={() => answer(first.id, true)}>{t("claim.approve")}</Button>
      </NoticeLine>
    );
  }

  /** Such a request needs an answer of its own. */
  function doubt(person: PersonId): string | null {
    if (isOnDevice(view, person)) return t("claim.own");
    return you.claims.filter((claim) => claim.person === person).length > 1 ? t("claim.contested") : null;
  }
  const plain = you.claims.filter(({ person }) => doubt(person) === null);
  return (
    <>
      <NoticeLine icon="host" text={t("claim.several", { count: you.claims.length })}>
        <Button onClick={() => setListing(true)}>{t("claim.see")}</Button>
      </NoticeLine>
      <Dialog
        open={listing}
        title={t("claim.list")}
        onClose={() => setListing(false)}
        actions={
          plain.length > 0 && (
            <Button variant="primary" onClick={() => Promise.all(plain.map(({ id }) => answer(id, true)))}>
              {t("claim.all")}
            </Button>
          )
        }
      >
        <p>{t("claim.check")}</p>
        <ul class="claims plain-list">
          {you.claims.map(({ id, person, from }) => {
            const name = nameOf(room, person);
            return (
              <li key={id}>
                <span>
                  <Name>{name}</Name> <span class="soft small">{doubt(person) ?? askers(from)}</span>
                </span>
                <IconButton
                  variant="secondary"
                  icon="close"
                  label={t("claim.denyOne", { name })}
                  onClick={() => answer(id, false)}
                />
                <IconButton
                  variant="secondary"
                  icon="check"
                  label={t("claim.approveOne", { name })}
                  onClick={() => answer(id, true)}
                />
              </li>
            );
          })}
        </ul>
      </Dialog>
    </>
  );
}

/** This device's own request, which it can take back. */
export function Claiming({ connection }: { connection: Connection }): JSX.Element {
  const t = useText(roomText);
  const { room, you } = connection.view.value!;
  const people = humans(room);
  const owner = people.find(({ id }) => id === you.claiming);
  const waiting = t(owner?.away ? "claim.waiting" : "claim.waitingOwner", {
    name: nameOf(room, you.claiming),
  });
  return (
    <NoticeLine
      icon="timer"
      text={people.every(({ away }) => away) ? `${waiting} ${t("claim.nobody")}` : waiting}
    >
      <Button onClick={() => act(connection, { type: "withdraw-claim" })}>{t("claim.withdraw")}</Button>
    </NoticeLine>
  );
}
