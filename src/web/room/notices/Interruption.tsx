import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { levelOf } from "../../../table/state/people.ts";
import { patienceFor } from "../../../table/state/sleepers.ts";
import type { PersonId } from "../../../table/state/table.ts";
import type { PersonView, TableView } from "../../../table/wire/view.ts";
import { act } from "../../connection/act.ts";
import { isHost, nameOf, ownPeople } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import evening from "../../platform/languages/texts/evening.ts";
import t from "../../platform/languages/texts/room.ts";
import { isolated, listOf } from "../../platform/languages/words.ts";
import { isDeserted } from "../../play/moments/ceremony.ts";
import { Button } from "../../ui/Button.tsx";
import { useElapsed } from "../../ui/elapsed.ts";
import { NoticeLine } from "./NoticeLine.tsx";

interface InterruptionProps {
  connection: Connection;
  /** Shown while there is none. */
  otherwise?: JSX.Element | null;
}

/** What keeps the game from going on, or someone on this device from playing in it. */
export function Interruption({ connection, otherwise = null }: InterruptionProps): JSX.Element | null {
  const view = connection.view.value;
  const { room, you } = view;
  const asleep = useSleepers(view);
  // The finale has the stage, and nobody is missed.
  if (isDeserted(view)) return otherwise;
  if (room.paused) {
    return (
      <NoticeLine icon="pause" text={t("notice.paused")}>
        {isHost(view) && (
          <Button onClick={() => act(connection, { type: "pause", paused: false })}>
            {t("notice.resume")}
          </Button>
        )}
      </NoticeLine>
    );
  }
  if (room.held && room.ending !== "reached") {
    return (
      <NoticeLine
        icon="pause"
        text={t("notice.held", { names: listOf(room.missing.map((id) => nameOf(room, id))) })}
      >
        {you.may.playOn && (
          <Button onClick={() => act(connection, { type: "play-on" })}>{t("notice.playOn")}</Button>
        )}
      </NoticeLine>
    );
  }
  const resting = ownPeople(view).find(({ covered }) => covered);
  if (resting && room.ending !== "reached") {
    const how = resting.status === "playing" ? "covered" : "sittingOut";
    return (
      <NoticeLine
        icon="bot"
        text={t(`notice.${how}${you.others.length > 0 ? "Named" : ""}`, { name: isolated(resting.name) })}
      >
        <Button onClick={() => act(connection, { type: "come-back", as: resting.id })}>
          {t("notice.comeBack")}
        </Button>
      </NoticeLine>
    );
  }
  if (asleep.length > 0) {
    const names = listOf(asleep.map((id) => nameOf(room, id)));
    return (
      <NoticeLine icon="away" text={evening("asleep", { names })}>
        <Button onClick={() => act(connection, { type: "play-on" })}>{t("notice.playOn")}</Button>
      </NoticeLine>
    );
  }
  const missed = missedPlayer(view);
  if (missed) return <Away key={missed.id} connection={connection} person={missed} />;
  const dealtIn = view.hand && view.stage !== "over" ? view.hand.seats : room.lineup;
  const waiting = ownPeople(view).find(({ id }) => !dealtIn.includes(id));
  if (!waiting || room.ending === "reached") return otherwise;
  const why = room.lineup.includes(waiting.id) ? "nextDeal" : "noSeat";
  return (
    <NoticeLine
      icon="timer"
      text={t(`notice.${why}${you.others.length > 0 ? "Named" : ""}`, { name: isolated(waiting.name) })}
    />
  );
}

/** Timed from when this page learnt of the wait, which is never before the table began it. */
function useSleepers(view: TableView): PersonId[] {
  const { room, you, stage, prompt, waitingFor } = view;
  const slow = room.people
    .filter((one) => waitingFor.includes(one.id) && !one.away && !one.covered && levelOf(one) === null)
    .map(({ id }) => id);
  const running = you.may.playOn && !room.paused && !room.held && room.ending !== "reached";
  const here = ownPeople(view).map(({ id }) => id);
  const patience = running ? patienceFor({ stage, slow, here, host: room.host }) : null;
  return useElapsed(patience, `${prompt} ${slow}`) ? slow : [];
}

/** Someone who is away with cards that nobody is playing, and above all one whom the table waits for. */
function missedPlayer({ room, hand, stage, waitingFor }: TableView): PersonView | undefined {
  if (!hand || stage === "over") return undefined;
  const absent = room.people.filter(({ id }) => room.missing.includes(id));
  return (
    absent.find(({ id }) => waitingFor.includes(id)) ??
    absent.find(({ id }) => hand.cardCounts[hand.seats.indexOf(id)])
  );
}

function Away({ connection, person }: { connection: Connection; person: PersonView }): JSX.Element {
  const view = connection.view.value;
  const text = (
    <>
      {t("notice.away", { name: isolated(person.name) })}{" "}
      {person.coverAt !== null && <CoverCountdown key={person.coverAt} ms={person.coverAt - view.now} />}
    </>
  );
  return (
    <NoticeLine icon="away" text={text}>
      {isHost(view) && (
        <Button onClick={() => act(connection, { type: "cover", person: person.id })}>
          {t("notice.coverNow")}
        </Button>
      )}
    </NoticeLine>
  );
}

function CoverCountdown({ ms }: { ms: number }): JSX.Element {
  const [left, setLeft] = useState(ms);
  useEffect(() => {
    const end = Date.now() + ms;
    const timer = setInterval(() => setLeft(end - Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <span role="timer" aria-live="off">
      {t("notice.coverIn", { seconds: Math.max(1, Math.round(left / 1000)) })}
    </span>
  );
}
