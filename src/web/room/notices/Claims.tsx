import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../../../table/wire/commands.ts";
import type { TableView } from "../../../table/wire/view.ts";
import { act } from "../../connection/act.ts";
import { humans, isOnDevice, nameOf } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import t from "../../platform/languages/texts/room.ts";
import { isolated, listOf } from "../../platform/languages/words.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Name } from "../../ui/Name.tsx";
import { NoticeLine } from "./NoticeLine.tsx";

/** A claim to a seat, or a knock at the door. */
interface Request {
  id: number;
  name: string;
  /** All of it, for when it is the only one. */
  sentence: string;
  /** What else to know, beside the name in a list. */
  note: string | null;
  /** It needs an answer of its own. */
  doubtful: boolean;
  answer(approve: boolean): Command;
}

function requestsIn(view: TableView): Request[] {
  const { room, you } = view;
  const claims = you.claims.map(({ id, person, from }): Request => {
    const name = nameOf(room, person);
    const own = isOnDevice(view, person);
    const contested = you.claims.filter((claim) => claim.person === person).length > 1;
    // Whoever already sits at the device that asks could see the cards.
    const askers =
      from.length > 0 ? t("claim.from", { names: listOf(from.map((id) => nameOf(room, id))) }) : null;
    const asked = own && you.others.length === 0 ? t("claim.askedOwn") : t("claim.asked", { name });
    return {
      id,
      name,
      sentence: `${asked} ${askers ?? ""}`,
      note: own ? t("claim.own") : contested ? t("claim.contested") : askers,
      doubtful: own || contested,
      answer: (approve) => ({ type: "answer-claim", claim: id, approve }),
    };
  });
  const knocks = you.knocks.map(({ id, name: given }): Request => {
    const name = given === null ? t("knock.screen") : isolated(given);
    return {
      id,
      name,
      sentence: given === null ? t("knock.askedScreen") : t("knock.asked", { name }),
      note: t("knock.note"),
      doubtful: false,
      answer: (approve) => ({ type: "answer-knock", knock: id, approve }),
    };
  });
  return [...claims, ...knocks];
}

/** Requests that this device may answer. When a whole table comes back, they are one list. */
export function Requests({ connection }: { connection: Connection }): JSX.Element | null {
  const requests = requestsIn(connection.view.value);
  const [listing, setListing] = useState(false);
  const answer = (request: Request, approve: boolean): Promise<boolean> =>
    act(connection, request.answer(approve));
  const [first, ...more] = requests;
  if (!first) return null;

  if (more.length === 0 && !listing) {
    return (
      <NoticeLine key={first.id} icon="host" text={first.sentence}>
        <Button onClick={() => answer(first, false)}>{t("claim.deny")}</Button>
        <Button onClick={() => answer(first, true)}>{t("claim.approve")}</Button>
      </NoticeLine>
    );
  }

  const plain = requests.filter(({ doubtful }) => !doubtful);
  return (
    <>
      <NoticeLine icon="host" text={t("claim.several", { count: requests.length })}>
        <Button onClick={() => setListing(true)}>{t("claim.see")}</Button>
      </NoticeLine>
      <Dialog
        open={listing}
        title={t("claim.list")}
        onClose={() => setListing(false)}
        actions={
          plain.length > 0 && (
            <Button variant="primary" onClick={() => Promise.all(plain.map((one) => answer(one, true)))}>
              {t("claim.all")}
            </Button>
          )
        }
      >
        <p>{t("claim.check")}</p>
        <ul class="claims plain-list">
          {requests.map((request) => (
            <li key={request.id}>
              <span>
                <Name>{request.name}</Name> <span class="soft small">{request.note}</span>
              </span>
              <IconButton
                variant="secondary"
                icon="close"
                label={t("claim.denyOne", { name: request.name })}
                onClick={() => answer(request, false)}
              />
              <IconButton
                variant="secondary"
                icon="check"
                label={t("claim.approveOne", { name: request.name })}
                onClick={() => answer(request, true)}
              />
            </li>
          ))}
        </ul>
      </Dialog>
    </>
  );
}

/** This device's own requests, each of which it can take back. */
export function Claiming({ connection }: { connection: Connection }): JSX.Element {
  const { room, you } = connection.view.value;
  const people = humans(room);
  const isUnheard = people.every(({ away }) => away) && you.claiming.some(({ promised }) => !promised);
  return (
    <>
      {you.claiming.map(({ person, promised, beingAsked }) => {
        const name = nameOf(room, person);
        const away = people.some(({ id, away }) => id === person && away);
        const text = promised
          ? t(beingAsked ? "claim.oneMore" : "claim.promised", { name })
          : t(away ? "claim.waiting" : "claim.waitingOwner", { name });
        return (
          <NoticeLine key={person} icon="timer" text={text}>
            <Button onClick={() => act(connection, { type: "withdraw-claim", person })}>
              {t("claim.withdraw")}
            </Button>
          </NoticeLine>
        );
      })}
      {isUnheard && <p class="soft small">{t("claim.nobody")}</p>}
    </>
  );
}
