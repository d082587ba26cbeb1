import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HouseRules } from "../../../rules/house-rules.ts";
import { endsGame } from "../../../table/state/games.ts";
import type { Command } from "../../../table/wire/commands.ts";
import { act } from "../../connection/act.ts";
import { humans, isHost } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import { unlistTable } from "../../connection/known-tables.ts";
import { deleteSolo } from "../../connection/solo-store.ts";
import { FoldedHouseRules } from "../../house-rules/FoldedHouseRules.tsx";
import { refusalText } from "../../platform/languages/refusals.ts";
import home from "../../platform/languages/texts/home.ts";
import t from "../../platform/languages/texts/room.ts";
import { href, navigate } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm, DangerButton } from "../../ui/Confirm.tsx";
import { Switch } from "../../ui/fields/Switch.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { People } from "../lobby/People.tsx";
import type { AnyTable } from "./MenuButton.tsx";
import { TableSettings } from "./TableSettings.tsx";

/** Who sits at the table, and how it runs. Everyone may look. The lobby shows the people and house rules itself. */
export function ThisTable({ table }: { table: AnyTable }): JSX.Element {
  const { connection } = table;
  const view = connection.view.value;
  return (
    <>
      {view.hand && (
        <>
          <TableHouseRules connection={connection} />
          <div class="menu-deed">
            <People connection={connection} />
          </div>
        </>
      )}
      {!isHost(view) && <Notice>{t("settings.hostOnly")}</Notice>}
      <TableSettings connection={connection} shared={table.soloId === undefined} />
      {view.you.may.own && <DeleteTable table={table} />}
      {isHost(view) && !view.you.may.own && <p class="soft small">{t("settings.ownerOnly")}</p>}
    </>
  );
}

/** They change between hands, so the break can be held. Whatever would end a scored game asks first. */
function TableHouseRules({ connection }: { connection: Connection }): JSX.Element {
  const view = connection.view.value;
  const { room, stage, you } = view;
  const host = isHost(view);
  const game = room.games.at(-1);
  const [ending, setEnding] = useState<Command | null>(null);
  const hold = (held: boolean): unknown => act(connection, { type: "hold-break", held });

  function change(settings: Partial<HouseRules>): void {
    if (endsGame(game, settings)) setEnding({ type: "configure", settings });
    else void act(connection, { type: "configure", settings });
  }

  return (
    <FoldedHouseRules
      rules={room.settings}
      onChange={host && stage === "over" ? change : undefined}
      onOpen={() => host && room.dealAt !== null && hold(true)}
    >
      {host && stage !== "over" && <Notice>{refusalText({ code: "mid-hand" })}</Notice>}
      {you.id !== null && humans(room).length > 1 && (
        <Switch
          label={t("settings.hold")}
          hint={t("settings.holdHint")}
          checked={room.breakHeld}
          onChange={hold}
        />
      )}
      {host && game?.state === "playing" && (
        <Button icon="trophy" onClick={() => setEnding({ type: "end-game" })}>
          {t("settings.endGame")}
        </Button>
      )}
      {ending && (
        <Confirm
          words={(part) => t(`confirm.endGame.${part}`)}
          onConfirm={() => act(connection, ending)}
          onClose={() => setEnding(null)}
        />
      )}
    </FoldedHouseRules>
  );
}

function DeleteTable({ table }: { table: AnyTable }): JSX.Element {
  const shared = table.soloId === undefined;

  async function deleteTable(): Promise<void> {
    if (table.soloId !== undefined) await deleteSolo(table.soloId);
    else if (await act(table.connection, { type: "delete" })) unlistTable(table.connection.code);
    else return;
    navigate(href("home"), { replace: true });
  }

  return (
    <DangerButton
      icon="trash"
      words={(part) => (shared ? t(`confirm.delete.${part}`) : home(`deleteSolo.${part}`))}
      onConfirm={deleteTable}
    >
      {t(shared ? "settings.delete" : "settings.deleteSolo")}
    </DangerButton>
  );
}
