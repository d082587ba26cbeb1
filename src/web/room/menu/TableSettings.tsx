import type { JSX } from "preact";
import { MIN_TIMER_SECONDS, PACES, type Settings } from "../../../table/state/settings.ts";
import { act } from "../../connection/act.ts";
import { isHost } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import t from "../../platform/languages/texts/room.ts";
import { Choice, Select } from "../../ui/fields/Choice.tsx";
import { Switch } from "../../ui/fields/Switch.tsx";
import { timerText } from "../notices/sentences.ts";

const TIMES = [MIN_TIMER_SECONDS, 10, 15, 30, 60, 120, 300];

/** What the host may change at any time. Timers and the lock are only for a table that other devices share. */
export function TableSettings({
  connection,
  shared,
}: {
  connection: Connection;
  shared: boolean;
}): JSX.Element {
  const view = connection.view.value;
  const { settings, locked } = view.room;
  const disabled = !isHost(view);
  const change = (settings: Partial<Settings>): unknown => act(connection, { type: "configure", settings });

  const toggle = (name: "hints" | "botsTalk"): JSX.Element => (
    <Switch
      label={t(`settings.${name}`)}
      hint={t(`settings.${name}Hint`)}
      checked={settings[name]}
      disabled={disabled}
      onChange={(on) => change({ [name]: on })}
    />
  );

  function timer(name: "turnSeconds" | "coverSeconds", hint?: string): JSX.Element {
    // Another program may have set a time that is not on our list.
    const times = [...new Set([...TIMES, settings[name] ?? MIN_TIMER_SECONDS])].sort((a, b) => a - b);
    return (
      <Select
        label={t(`settings.${name}`)}
        hint={hint}
        value={settings[name]}
        options={[null, ...times].map((value) => ({ value, label: timerText(name, value) }))}
        disabled={disabled}
        onChange={(seconds) => change({ [name]: seconds })}
      />
    );
  }

  return (
    <>
      <Choice
        label={t("settings.pace")}
        value={settings.pace}
        options={PACES.map((value) => ({ value, label: t(`settings.paces.${value}`) }))}
        disabled={disabled}
        onChange={(pace) => change({ pace })}
      />
      {toggle("botsTalk")}
      {toggle("hints")}
      {shared && (
        <>
          {timer("turnSeconds", t("settings.turnTimerHint"))}
          {timer("coverSeconds")}
          <Switch
            label={t("settings.lock")}
            hint={t("settings.lockHint")}
            checked={locked}
            disabled={disabled}
            onChange={(locked) => act(connection, { type: "lock", locked })}
          />
        </>
      )}
    </>
  );
}
