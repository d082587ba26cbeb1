import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MIN_TIMER_SECONDS, PACES, type Settings } from "../../../table/state/settings.ts";
import { act } from "../../connection/act.ts";
import { isHost } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import { unlistTable } from "../../connection/known-tables.ts";
import { deleteSolo } from "../../connection/solo.ts";
import { HouseRulesForm } from "../../house-rules/HouseRulesForm.tsx";
import homeText from "../../platform/languages/en/home.json";
import houseText from "../../platform/languages/en/house.json";
import roomText from "../../platform/languages/en/room.json";
import { refusalText } from "../../platform/languages/refusals.ts";
import { language, useText } from "../../platform/languages/text.ts";
import { href, navigate } from "../../platform/router.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Choice, Select } from "../../ui/fields/Choice.tsx";
import { Switch } from "../../ui/fields/Switch.tsx";
import { Notice } from "../../ui/Notice.tsx";
import type { AnyTable } from "./MenuButton.tsx";

const TIMES = [MIN_TIMER_SECONDS, 10, 15, 30, 60, 120, 300];

function wordTime(seconds: number): string {
  const [count, unit] = seconds % 60 === 0 ? [seconds / 60, "minute"] : [seconds, "second"];
  return count.toLocaleString(language.value, { style: "unit", unit, unitDisplay: "long" });
}

/** Another program may have set a time that is not on our list. */
function timesWith(present: number | null): number[] {
  return [...new Set([...TIMES, present ?? MIN_TIMER_SECONDS])].sort((a, b) => a - b);
}

/** How the table runs. Everyone may look, and the host may change it at any time. */
export function TableSettings({ table }: { table: AnyTable }): JSX.Element {
  const t = useText(roomText);
  const home = useText(homeText);
  const { connection } = table;
  const view = connection.view.value!;
  const { settings, locked } = view.room;
  const disabled = !isHost(view);
  const shared = table.soloId === undefined;
  const [deleting, setDeleting] = useState(false);
  const change = (settings: Partial<Settings>): unknown => act(connection, { type: "configure", settings });

  async function deleteTable(): Promise<void> {
    if (table.soloId !== undefined) await deleteSolo(table.soloId);
    else if (await act(connection, { type: "delete" })) unlistTable(table.connection.code);
    else return;
    navigate(href("home"), { replace: true });
  }

  return (
    <>
      {disabled && <Notice>{t("settings.hostOnly")}</Notice>}
      <Choice
        label={t("settings.pace")}
        value={settings.pace}
        options={PACES.map((value) => ({ value, label: t(`settings.paces.${value}`) }))}
        disabled={disabled}
        onChange={(pace) => change({ pace })}
      />
      <Switch
        label={t("settings.hints")}
        hint={t("settings.hintsHint")}
        checked={settings.hints}
        disabled={disabled}
        onChange={(hints) => change({ hints })}
      />
      {shared && (
        <>
          <Select
            label={t("settings.turnTimer")}
            hint={t("settings.turnTimerHint")}
            value={settings.turnSeconds}
            options={[
              { value: null, label: t("settings.noTimer") },
              ...timesWith(settings.turnSeconds).map((value) => ({ value, label: wordTime(value) })),
            ]}
            disabled={disabled}
            onChange={(turnSeconds) => change({ turnSeconds })}
          />
          <Select
            label={t("settings.cover")}
            value={settings.coverSeconds}
            options={[
              ...timesWith(settings.coverSeconds).map((value) => ({
                value,
                label: t("settings.after", { time: wordTime(value) }),
              })),
              { value: null, label: t("settings.noCover") },
            ]}
            disabled={disabled}
            onChange={(coverSeconds) => change({ coverSeconds })}
          />
          <Switch
            label={t("settings.lock")}
            hint={t("settings.lockHint")}
            checked={locked}
            disabled={disabled}
            onChange={(locked) => act(connection, { type: "lock", locked })}
          />
        </>
      )}
      {!disabled && (
        <Button variant="danger" icon="trash" onClick={() => setDeleting(true)}>
          {t(shared ? "settings.delete" : "settings.deleteSolo")}
        </Button>
      )}
      {deleting && (
        <Confirm
          words={(part) => (shared ? t(`confirm.delete.${part}`) : home(`deleteSolo.${part}`))}
          onConfirm={deleteTable}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}

/** The house rules of a table that has begun. */
export function TableHouseRules({ connection }: { connection: Connection }): JSX.Element {
  const t = useText(houseText);
  const view = connection.view.value!;
  const barred = !isHost(view) ? t("hostOnly") : view.stage !== "over" && refusalText({ code: "mid-hand" });
  return (
    <>
      {barred && <Notice>{barred}</Notice>}
      <HouseRulesForm
        rules={view.room.settings}
        onChange={barred ? undefined : (settings) => act(connection, { type: "configure", settings })}
      />
    </>
  );
}
