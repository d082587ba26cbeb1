import "../ui/frame.css";
import "./room-screen.css";
import type { JSX } from "preact";
import { nameOf } from "../connection/company.ts";
import { hasHand } from "../connection/connection.ts";
import type { SocketConnection } from "../connection/socket.ts";
import { HouseRuleTags } from "../house-rules/HouseRuleTags.tsx";
import evening from "../platform/languages/texts/evening.ts";
import t from "../platform/languages/texts/room.ts";
import { href } from "../platform/router.ts";
import { SharedScreen } from "../play/SharedScreen.tsx";
import { IconButton } from "../ui/Button.tsx";
import { PreferencesButton } from "../ui/Preferences.tsx";
import { InvitationCard } from "./invitation/Invitation.tsx";
import { People } from "./lobby/People.tsx";
import { Notices } from "./notices/Notices.tsx";
import { useNews } from "./notices/news.ts";

/** A laptop or TV that joins as the table itself. */
export function RoomScreen({ connection }: { connection: SocketConnection }): JSX.Element {
  const { room } = connection.view.value;
  const news = useNews(connection);
  const invitation = room.locked ? (
    <p class="soft">{evening("locked")}</p>
  ) : (
    <InvitationCard code={connection.code} server={connection.server.value} />
  );
  return (
    <div class="room-frame room-screen">
      {hasHand(connection) ? (
        <SharedScreen connection={connection} invitation={invitation} />
      ) : (
        <main class="screen-lobby">
          <h1 lang="en">Dalmuti</h1>
          {invitation}
          <div class="stack">
            <People connection={connection} />
            <HouseRuleTags settings={room.settings} />
            <p class="soft">{t("lobby.waiting", { name: nameOf(room, room.host) })}</p>
          </div>
        </main>
      )}
      <footer>
        <IconButton icon="back" label={t("screen.exit")} href={href("table", connection.code)} />
        <Notices connection={connection} news={news} unattended />
        <PreferencesButton />
      </footer>
    </div>
  );
}
