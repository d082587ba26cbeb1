import "./menu.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { act } from "../../connection/act.ts";
import { isHost } from "../../connection/company.ts";
import common from "../../platform/languages/texts/common.ts";
import home from "../../platform/languages/texts/home.ts";
import t from "../../platform/languages/texts/room.ts";
import { href } from "../../platform/router.ts";
import { RulesText } from "../../rulebook/RulesText.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Invitation } from "../invitation/Invitation.tsx";
import { AddToDevice } from "../lobby/People.tsx";
import { Me } from "./Me.tsx";
import type { AnyTable } from "./MenuButton.tsx";
import { ThisTable } from "./ThisTable.tsx";

const LookBackDialog = lazy(
  async () => (await import("../../history/LookBackDialog.tsx")).LookBackDialog,
  null,
);

const ICONS = { invite: "qr", table: "people", me: "me", lookBack: "chart", rules: "rules" } as const;
type Section = keyof typeof ICONS;

export function Menu({ table, onClose }: { table: AnyTable; onClose: () => void }): JSX.Element {
  const [chosen, choose] = useState<Section | null>(null);
  const { connection } = table;
  const view = connection.view.value;
  const { room, hand, stage, you } = view;
  const players = hand && stage !== "over" ? hand.seats.length : room.lineup.length;
  // The lobby shows the invitation itself, and has nothing to look back on.
  const contents: Record<Section, JSX.Element | false | null> = {
    invite: hand && table.soloId === undefined && <Invitation connection={table.connection} />,
    table: <ThisTable table={table} />,
    me: <Me table={table} onDone={onClose} />,
    lookBack: hand && <LookBackDialog connection={connection} onClose={onClose} />,
    rules: <RulesText settings={room.settings} players={players} />,
  };

  if (chosen === "lookBack") return <>{contents.lookBack}</>;
  if (chosen) {
    const back = (
      <Button icon="back" onClick={() => choose(null)}>
        {common("back")}
      </Button>
    );
    return (
      <Dialog key={chosen} title={t(`menu.${chosen}`)} onClose={onClose} actions={back}>
        {contents[chosen]}
      </Dialog>
    );
  }
  return (
    <Dialog title={home("tableMenu")} onClose={onClose}>
      <div class="menu-tiles">
        {(Object.keys(ICONS) as Section[])
          .filter((section) => contents[section])
          .map((section) => (
            <Button key={section} icon={ICONS[section]} onClick={() => choose(section)}>
              {t(`menu.${section}`)}
            </Button>
          ))}
        {hand && isHost(view) && (
          <Button
            icon={room.paused ? "play" : "pause"}
            onClick={() => {
              onClose();
              void act(connection, { type: "pause", paused: !room.paused });
            }}
          >
            {t(room.paused ? "notice.resume" : "menu.pause")}
          </Button>
        )}
        <Button icon="home" href={href("home")}>
          {t("menu.home")}
        </Button>
        {hand && you.id !== null && <AddToDevice connection={connection} onDone={onClose} />}
      </div>
      {you.id !== null && <p class="menu-note soft small">{t("menu.keepsSeat")}</p>}
    </Dialog>
  );
}
