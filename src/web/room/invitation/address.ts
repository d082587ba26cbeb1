import type { ServerInfo } from "../../../table/wire/protocol.ts";

/** Whether an address leads each device back to itself. */
export function isLoopback(address: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}

/** Where other devices find the game. The page's own address has been shown to work, so it is preferred. */
export function reachableAddress(page: string, server: ServerInfo | null): string {
  const own = new URL(".", page).href;
  return (server?.publicUrlIsSet || isLoopback(own) ? server?.publicUrl : null) ?? own;
}
