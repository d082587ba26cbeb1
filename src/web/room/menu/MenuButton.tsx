import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../../connection/connection.ts";
import type { SocketConnection } from "../../connection/socket.ts";
import t from "../../platform/languages/texts/home.ts";
import { IconButton } from "../../ui/Button.tsx";
import { lazy } from "../../ui/lazy.tsx";

/** A shared table, or one that runs in this browser. */
export type AnyTable =
  { connection: SocketConnection; soloId?: undefined } | { connection: Connection; soloId: string };

/** The menu's code comes after the first card, but early enough to be here if the network goes. */
const FETCH_AFTER_MS = 4000;

const loadMenu = async (): Promise<typeof import("./Menu.tsx").Menu> => (await import("./Menu.tsx")).Menu;
const Menu = lazy(loadMenu, null);

export function MenuButton({ table }: { table: AnyTable }): JSX.Element {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => loadMenu().catch(console.warn), FETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <IconButton icon="menu" label={t("tableMenu")} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && <Menu table={table} onClose={() => setOpen(false)} />}
    </>
  );
}
