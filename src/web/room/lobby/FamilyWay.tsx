import type { JSX } from "preact";
import { act } from "../../connection/act.ts";
import type { Connection } from "../../connection/connection.ts";
import t from "../../platform/languages/texts/evening.ts";
import { Switch } from "../../ui/fields/Switch.tsx";

/** Chores and decrees together, which make a rank something to act out. */
export function FamilyWay({ connection }: { connection: Connection }): JSX.Element {
  const { chores, decrees } = connection.view.value.room.settings;
  return (
    <Switch
      label={t("family.label")}
      hint={t("family.hint")}
      checked={chores && decrees}
      onChange={(on) => act(connection, { type: "configure", settings: { chores: on, decrees: on } })}
    />
  );
}
