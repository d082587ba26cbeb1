import { useEffect, useState } from "preact/hooks";
import type { ServerInfo } from "../../table/wire/protocol.ts";
import { persisted } from "../storage/storage.ts";
import { serverInfo } from "./server.ts";

/** Whether an address leads each device back to itself. */
export function isLoopback(address: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}

/** The network adapter that was picked on this device. It is kept by name, since its address can change. */
export const pickedAdapter = persisted("adapter");

/** Where other devices find the game. The page's own address has been shown to work, so it is preferred. */
export function reachableAddress(server: ServerInfo | null): string {
  const own = new URL(".", location.href).href;
  const picked = server?.addresses.find(({ adapter }) => adapter === pickedAdapter.value);
  return picked?.url ?? (server?.publicUrlIsSet || isLoopback(own) ? server?.publicUrl : null) ?? own;
}

/** Makes a link to send from an address made by `href`. Only a page that was opened as `localhost` needs to ask its server. */
export function useLinkTo(address: string): string {
  const [server, setServer] = useState<ServerInfo | null>(null);
  useEffect(() => {
    if (isLoopback(location.href)) void serverInfo().then(setServer);
  }, []);
  return reachableAddress(server).replace(/\/*$/, "/") + address;
}
