import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { endsGame } from "../../../table/state/games.ts";
import type { TableRules } from "../../../table/state/settings.ts";
import { act } from "../../connection/act.ts";
import { isHost } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import { unlistTable } from "../../connection/known-tables.ts";
import { deleteSolo } from "../../connection/solo-store.ts";
import { FoldedHouseRules } from "../../house-rules/FoldedHouseRules.tsx";
import evening from "../../platform/languages/texts/evening.ts";
import home from "../../platform/languages/texts/home.ts";
import t from "../../platform/languages/texts/room.ts";
import { href, navigate } from "../../platform/router.ts";
import { Confirm, DangerButton } from "../../ui/Confirm.tsx";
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

/** Whatever would end a scored game asks first. */
function TableHouseRules({ connection }: { connection: Connection }): JSX.Element {
  const view = connection.view.value;
  const { room, stage } = view;
  const [asking, setAsking] = useState<Partial<TableRules> | null>(null);
  const configure = (settings: Partial<TableRules>): Promise<boolean> =>
    act(connection, { type: "configure", settings });

  const rules = { ...room.settings, ...room.queuedRules };

  function change(changed: Partial<TableRules>, variantName: string): void {
    const settings = { ...changed, variantName };
    if (endsGame(room.games.at(-1), settings)) setAsking(settings);
    else void configure(settings);
  }

  return (
    <FoldedHouseRules
      rules={rules}
      name={rules.variantName}
      players={room.lineup.length}
      suggestsDeck={false}
      onChange={isHost(view) ? change : undefined}
    >
      {stage !== "over" && <p class="soft small">{evening("fromNextDeal")}</p>}
      {asking && (
        <Confirm
          words={(part) => t(`confirm.endGame.${part}`)}
          onConfirm={() => configure(asking)}
          onClose={() => setAsking(null)}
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
