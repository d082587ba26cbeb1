import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PersonView, TableView } from "../../../table/wire/view.ts";
import { act } from "../../connection/act.ts";
import { humans, isHost, isolated, nameOf, ownPerson } from "../../connection/company.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import roomText from "../../platform/languages/en/room.json";
import { textOf, useText } from "../../platform/languages/text.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Said } from "../chat/Chat.tsx";
import { NoticeLine, Paused } from "./NoticeLine.tsx";
import type { News } from "./news.ts";

interface NoticesProps {
  connection: SocketConnection;
  news: News | null;
  /** For a screen that nobody sits at. */
  unattended?: boolean;
}

/** A phone has room for two lines: what matters most, and the latest news. */
export function Notices({ connection, news, unattended }: NoticesProps): JSX.Element {
  const t = useText(roomText);
  return (
    <section class="table-notices" aria-label={t("notice.title")} aria-live="polite">
      {interruption(connection) ?? (unattended ? null : ownStanding(connection))}
      {news && (
        <p class="table-news" key={news}>
          {news.kind === "said" ? (
            <Said line={news.line} />
          ) : (
            t(`notice.${news.kind}`, "name" in news ? { name: isolated(news.name) } : {})
          )}
        </p>
      )}
    </section>
  );
}

/** What keeps the game from going on, or needs an answer. */
function interruption(connection: SocketConnection): JSX.Element | null {
  const t = textOf(roomText);
  const view = connection.view.value!;
  const { room, you } = view;
  if (!connection.online.value)
    return <NoticeLine key="offline" icon="offline" urgent text={t("notice.offline")} />;

  const [claim] = you.claims;
  if (claim) {
    const answer = (approve: boolean) => () =>
      act(connection, { type: "answer-claim", claim: claim.id, approve });
    const text = t(claim.person === you.id ? "claim.askedOwn" : "claim.asked", {
      name: nameOf(room, claim.person),
    });
    return (
      <NoticeLine key={claim.id} icon="host" text={text}>
        <Button onClick={answer(false)}>{t("claim.deny")}</Button>
        <Button onClick={answer(true)}>{t("claim.approve")}</Button>
      </NoticeLine>
    );
  }
  if (room.paused) return <Paused connection={connection} />;

  const me = ownPerson(view);
  if (me?.covered) {
    return (
      <NoticeLine
        key="covered"
        icon="bot"
        text={t(me.status === "playing" ? "notice.covered" : "notice.sittingOut")}
      >
        <Button onClick={() => act(connection, { type: "come-back" })}>{t("notice.comeBack")}</Button>
      </NoticeLine>
    );
  }
  const missed = missedPlayer(view);
  return missed ? <Away key={missed.id} connection={connection} person={missed} /> : null;
}

/** Someone who is away with cards that nobody is playing, and above all one whom the table waits for. */
function missedPlayer({ room, hand, stage, waitingFor }: TableView): PersonView | undefined {
  if (!hand || stage === "over") return undefined;
  const absent = humans(room).filter(({ away, covered }) => away && !covered);
  return (
    absent.find(({ id }) => waitingFor.includes(id)) ??
    absent.find(({ id }) => hand.cardCounts[hand.seats.indexOf(id)])
  );
}

function Away({ connection, person }: { connection: SocketConnection; person: PersonView }): JSX.Element {
  const t = useText(roomText);
  const view = connection.view.value!;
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
  const t = useText(roomText);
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

/** Why this browser holds no cards. */
function ownStanding(connection: SocketConnection): JSX.Element | null {
  const t = textOf(roomText);
  const { room, hand, you } = connection.view.value!;
  if (you.id === null) {
    return (
      <NoticeLine key="watching" icon="watch" text={t("notice.watching")}>
        <Button href={href("table", connection.code)}>{t("notice.sitDown")}</Button>
      </NoticeLine>
    );
  }
  if (you.player !== null) return null;
  if (!room.lineup.includes(you.id))
    return <NoticeLine key="waiting" icon="timer" text={t("notice.noSeat")} />;
  return hand && <NoticeLine key="waiting" icon="timer" text={t("notice.nextDeal")} />;
}
