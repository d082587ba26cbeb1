import "./menu.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Key } from "../../../text/text.ts";
import { LearningOptions } from "../../coach/LearningOptions.tsx";
import { act } from "../../connection/act.ts";
import { isHost } from "../../connection/company.ts";
import { HouseRuleTags } from "../../house-rules/HouseRuleTags.tsx";
import { RulesText } from "../../learn/rules/RulesText.tsx";
import commonText from "../../platform/languages/en/common.json";
import roomText from "../../platform/languages/en/room.json";
import { useText } from "../../platform/languages/text.ts";
import { href } from "../../platform/router.ts";
import { PlayOptions } from "../../play/PlayOptions.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { IconName } from "../../ui/Icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Preferences } from "../../ui/Preferences.tsx";
import { Invitation } from "../invitation/Invitation.tsx";
import { People } from "../lobby/People.tsx";
import type { AnyTable } from "./MenuButton.tsx";
import { MySeat } from "./MySeat.tsx";
import { TableHouseRules, TableSettings } from "./TableSettings.tsx";

const EveningRecap = lazy(async () => (await import("../../history/EveningRecap.tsx")).EveningRecap);

interface Section {
  title: Key<typeof roomText>;
  icon: IconName;
  content: JSX.Element;
  wide?: boolean;
}

/** The lobby shows the invitation, the people and the house rules itself. */
function sectionsOf(table: AnyTable, close: () => void): Section[] {
  const { connection } = table;
  const shared = table.soloId === undefined ? table.connection : null;
  const { room, hand, stage, you } = connection.view.value!;
  const players = hand && stage !== "over" ? hand.seats.length : room.lineup.length;
  const sections: (Section | false | null)[] = [
    hand && shared && { title: "invite.title", icon: "qr", content: <Invitation connection={shared} /> },
    hand && {
      title: shared ? "people.title" : "menu.bots",
      icon: shared ? "people" : "bot",
      content: <People connection={connection} />,
    },
    you.id !== null &&
      shared && { title: "menu.seat", icon: "edit", content: <MySeat connection={shared} onDone={close} /> },
    { title: "menu.settings", icon: "timer", content: <TableSettings table={table} /> },
    hand && { title: "menu.houseRules", icon: "log", content: <TableHouseRules connection={connection} /> },
    { title: "menu.rules", icon: "rules", content: <RulesText settings={room.settings} players={players} /> },
    hand && {
      title: "menu.recap",
      icon: "chart",
      wide: true,
      content: <EveningRecap connection={connection} />,
    },
    {
      title: "menu.preferences",
      icon: "settings",
      content: (
        <>
          <Preferences />
          <PlayOptions />
          <LearningOptions />
        </>
      ),
    },
  ];
  return sections.filter((section) => !!section);
}

export function Menu({ table, onClose }: { table: AnyTable; onClose: () => void }): JSX.Element {
  const t = useText(roomText);
  const common = useText(commonText);
  const [chosen, setChosen] = useState<Section["title"] | null>(null);
  const { connection } = table;
  const view = connection.view.value!;
  const { paused, settings } = view.room;
  const sections = sectionsOf(table, onClose);

  const section = sections.find(({ title }) => title === chosen);
  if (section) {
    return (
      <Dialog
        key={chosen}
        title={t(section.title)}
        wide={section.wide}
        onClose={onClose}
        actions={
          <Button icon="back" onClick={() => setChosen(null)}>
            {common("back")}
          </Button>
        }
      >
        {section.content}
      </Dialog>
    );
  }
  return (
    <Dialog title={t("menu.title")} onClose={onClose}>
      <HouseRuleTags settings={settings} />
      <div class="menu-tiles">
        {sections.map(({ title, icon }) => (
          <Button key={title} icon={icon} onClick={() => setChosen(title)}>
            {t(title)}
          </Button>
        ))}
        {view.hand && isHost(view) && (
          <Button
            icon={paused ? "play" : "pause"}
            onClick={() => {
              onClose();
              void act(connection, { type: "pause", paused: !paused });
            }}
          >
            {t(paused ? "notice.resume" : "menu.pause")}
          </Button>
        )}
        <Button icon="home" href={href("home")}>
          {t("menu.home")}
        </Button>
      </div>
      {view.you.id !== null && <p class="menu-note soft small">{t("menu.keepsSeat")}</p>}
    </Dialog>
  );
}
