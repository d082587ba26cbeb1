import type { Access, Table } from "../state/table.ts";
import { tellDevice } from "./notices.ts";

/** As many as can be at a table at once. */
const DEVICES_KEPT = 200;

/** Null is for a device that now has a seat. Either way it has its answer, whatever it last knocked for or lost. */
export function setAccess(table: Table, key: string | null, access: Access | null): void {
  if (key === null) return;
  const others = table.devices.filter((device) => device.key !== key);
  table.devices = access ? [...others, { key, access }].slice(-DEVICES_KEPT) : others;
  table.knocks = table.knocks.filter((knock) => knock.key !== key);
  tellDevice(table, key, null);
}
