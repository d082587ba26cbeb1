import "./lobby.css";
import type { ComponentChildren, JSX } from "preact";
import { MIN_PLAYERS } from "../../../rules/options.ts";
import { act } from "../../connection/act.ts";
import { isHost, nameOf } from "../../connection/company.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import { FoldedHouseRules } from "../../house-rules/FoldedHouseRules.tsx";
import roomText from "../../platform/languages/en/room.json";
import { useText } from "../../platform/languages/text.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Invitation } from "../invitation/Invitation.tsx";
import { People } from "./People.tsx";

interface LobbyProps {
  connection: SocketConnection;
  tools: ComponentChildren;
  notices: ComponentChildren;
}

/** A shared table before its first deal. */
export function Lobby({ connection, tools, notices }: LobbyProps): JSX.Element {
  const t = useText(roomText);
  const view = connection.view.value!;
  const { room, prompt } = view;
  const players = room.lineup.length;
  const host = isHost(view);
  return (
    <div class="lobby">
      <div class="lobby-scroll">
        <Page title={t("lobby.title")} actions={tools} wide>
          <Panel class="lobby-invitation">
            <h2 class="visually-hidden">{t("invite.title")}</h2>
            <Invitation connection={connection} />
          </Panel>
          <Panel title={t("people.count", { count: players })} class="lobby-people">
            <People connection={connection} />
            <FoldedHouseRules
              players={players}
              rules={room.settings}
              onChange={host ? (settings) => act(connection, { type: "configure", settings }) : undefined}
            />
          </Panel>
        </Page>
      </div>
      <footer class="lobby-start">
        {notices}
        {host && (
          <Button
            variant="primary"
            large
            disabled={players < MIN_PLAYERS}
            onClick={() => act(connection, { type: "start", prompt })}
          >
            {t("lobby.start")}
          </Button>
        )}
        <p class={host ? "soft small" : undefined}>
          {host
            ? t(players < MIN_PLAYERS ? "lobby.alone" : "lobby.latecomers")
            : t("lobby.waiting", { name: nameOf(room, room.host) })}
        </p>
      </footer>
    </div>
  );
}
