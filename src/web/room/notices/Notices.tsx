import type { JSX } from "preact";
import type { SocketConnection } from "../../connection/socket.ts";
import invitation from "../../platform/languages/texts/invitation.ts";
import t from "../../platform/languages/texts/room.ts";
import { href } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Said } from "../chat/ChatPanel.tsx";
import { Claiming, Requests } from "./Claims.tsx";
import { Interruption } from "./Interruption.tsx";
import { NoticeLine } from "./NoticeLine.tsx";
import type { News } from "./news.ts";
import { TunnelNotice } from "./TunnelNotice.tsx";

interface NoticesProps {
  connection: SocketConnection;
  news: News | null;
  /** For a screen that nobody sits at. */
  unattended?: boolean;
}

/** A line each for a request that needs an answer, for what holds the game up, and for the latest news. */
export function Notices({ connection, news, unattended }: NoticesProps): JSX.Element {
  const { you } = connection.view.value;
  const tunnel = connection.server.value?.tunnel;
  const isFar = tunnel && "url" in tunnel && tunnel.url === location.origin;
  const lost = isFar ? invitation("far.lost") : t("notice.offline");
  return (
    <section class="table-notices" aria-label={t("notice.title")} aria-live="polite">
      {connection.online.value ? (
        <>
          {you.claims.length + you.knocks.length > 0 ? (
            <Requests connection={connection} />
          ) : (
            <Claiming connection={connection} />
          )}
          <Interruption
            connection={connection}
            otherwise={unattended ? null : <Aside connection={connection} />}
          />
          {!unattended && <TunnelNotice connection={connection} />}
        </>
      ) : (
        <NoticeLine icon="offline" urgent text={connection.stopped.value ? t("notice.stopped") : lost} />
      )}
      {news && (
        <p class="table-news" key={news}>
          {news.speaker === undefined ? news.text : <Said name={news.speaker} text={news.text} />}
        </p>
      )}
    </section>
  );
}

/** What is worth saying while nothing holds the game up. */
function Aside({ connection }: { connection: SocketConnection }): JSX.Element | null {
  const { you } = connection.view.value;
  if (you.id === null && you.claiming.length === 0) {
    return (
      <NoticeLine icon="watch" text={t("notice.watching")}>
        <Button href={href("table", connection.code)}>{t("notice.sitDown")}</Button>
      </NoticeLine>
    );
  }
  return null;
}
