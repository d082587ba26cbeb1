import "./menu.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../../../table/wire/commands.ts";
import { act } from "../../connection/act.ts";
import { isHost } from "../../connection/company.ts";
import common from "../../platform/languages/texts/common.ts";
import evening from "../../platform/languages/texts/evening.ts";
import game from "../../platform/languages/texts/game.ts";
import home from "../../platform/languages/texts/home.ts";
import t from "../../platform/languages/texts/room.ts";
import { href } from "../../platform/router.ts";
import { RulesText } from "../../rulebook/RulesText.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { ManageButton } from "../door/ManageButton.tsx";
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
  // The host's lobby shows the invitation itself, and no lobby has anything to look back on.
  const contents: Record<Section, JSX.Element | false | null> = {
    invite: (hand || !isHost(view)) && table.soloId === undefined && (
      <Invitation connection={table.connection} />
    ),
    table: <ThisTable table={table} />,
    me: <Me table={table} onDone={onClose} />,
    lookBack: hand && <LookBackDialog connection={connection} onClose={onClose} />,
    rules: <RulesText settings={room.settings} players={players} />,
  };

  const mayEnd = hand !== null && isHost(view) && room.ending !== "reached";
  const called = room.ending === "called";
  const order = (command: Command) => (): void => {
    onClose();
    void act(connection, command);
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
        {mayEnd && (
          <Button icon={called ? "undo" : "away"} onClick={order({ type: "last-hand", called: !called })}>
            {called ? evening("playOn") : game("lastHand")}
          </Button>
        )}
        {mayEnd && stage === "over" && (
          <Button icon="trophy" onClick={order({ type: "end-game" })}>
            {evening("endNow")}
          </Button>
        )}
        {hand && isHost(view) && (stage !== "over" || room.paused) && (
          <Button
            icon={room.paused ? "play" : "pause"}
            onClick={order({ type: "pause", paused: !room.paused })}
          >
            {t(room.paused ? "notice.resume" : "menu.pause")}
          </Button>
        )}
        <Button icon="home" href={href("home")}>
          {t("menu.home")}
        </Button>
        {hand && you.id !== null && <AddToDevice connection={connection} onDone={onClose} />}
        {table.soloId === undefined && <ManageButton variant="secondary" />}
      </div>
      {you.id !== null && <p class="menu-note soft small">{t("menu.keepsSeat")}</p>}
    </Dialog>
  );
}
