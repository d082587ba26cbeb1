import "./lobby.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { HouseRules } from "../../../rules/house-rules.ts";
import { MIN_PLAYERS } from "../../../rules/options.ts";
import { act } from "../../connection/act.ts";
import { company, isHost, nameOf } from "../../connection/company.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import { FoldedHouseRules } from "../../house-rules/FoldedHouseRules.tsx";
import t from "../../platform/languages/texts/room.ts";
import { isolated, listOf } from "../../platform/languages/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Page } from "../../ui/Page.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Invitation } from "../invitation/Invitation.tsx";
import { FamilyWay } from "./FamilyWay.tsx";
import { AddToDevice, People } from "./People.tsx";
import { Primer } from "./Primer.tsx";

interface LobbyProps {
  connection: SocketConnection;
  tools: ComponentChildren;
  notices: ComponentChildren;
}

/** A shared table before its first deal. */
export function Lobby({ connection, tools, notices }: LobbyProps): JSX.Element {
  const view = connection.view.value;
  const { room, prompt } = view;
  const players = room.lineup.length;
  const host = isHost(view);
  const [asking, setAsking] = useState(false);
  const absent = company(room).filter(({ id, away }) => away && room.lineup.includes(id));
  // Whoever was missed has come back, so the question is void.
  if (asking && absent.length === 0) setAsking(false);

  function configure(rules: Partial<HouseRules>, variantName: string): void {
    void act(connection, { type: "configure", settings: { ...rules, variantName } });
  }

  function start(withoutAbsent: boolean): void {
    setAsking(false);
    void act(connection, { type: "start", prompt, withoutAbsent });
  }

  return (
    <div class="lobby">
      <div class="lobby-scroll">
        <Page title={t("lobby.title")} actions={tools} hidePreferences wide>
          {host || view.you.id === null ? (
            <Panel class="lobby-invitation">
              <h2 class="visually-hidden">{t("menu.invite")}</h2>
              <Invitation connection={connection} />
            </Panel>
          ) : (
            <Primer rules={room.settings} />
          )}
          <Panel title={t("people.count", { count: players })} class="lobby-people">
            <People connection={connection} />
            {view.you.id !== null && <AddToDevice connection={connection} />}
            {host && <FamilyWay connection={connection} />}
            <FoldedHouseRules
              players={players}
              rules={room.settings}
              name={room.settings.variantName}
              onChange={host ? configure : undefined}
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
            onClick={() => (absent.length > 0 ? setAsking(true) : start(false))}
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
      <Dialog
        open={asking}
        title={t("absent.title")}
        onClose={() => setAsking(false)}
        actions={
          <>
            <Button onClick={() => start(false)}>{t("absent.with")}</Button>
            <Button variant="primary" onClick={() => start(true)}>
              {t("absent.without")}
            </Button>
          </>
        }
      >
        <p>{t("absent.text", { names: listOf(absent.map(({ name }) => isolated(name))) })}</p>
      </Dialog>
    </div>
  );
}
