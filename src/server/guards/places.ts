import type { Socket } from "socket.io";
import { MAX_SOCKETS_A_TABLE, SOCKETS_A_SEAT } from "./limits.ts";

/** The room at each table. A socket counts from when it is admitted, so a crowd can't all pass before the first is in. */
export class Places {
  /** By table, the key of each socket. */
  readonly #taken = new Map<string, Map<Socket, string | null>>();

  /** False if there is no room. The place is free again when the socket goes. */
  take(
    socket: Socket,
    { code, key, seated }: { code: string; key: string | null; seated: boolean },
  ): boolean {
    const { conn } = socket;
    if (conn.readyState !== "open") return false;
    const taken = this.#taken.get(code) ?? new Map<Socket, string | null>();
    const tabs = (): number => [...taken.values()].filter((held) => held === key).length;
    if (taken.size >= MAX_SOCKETS_A_TABLE && !(seated && tabs() < SOCKETS_A_SEAT)) return false;
    this.#taken.set(code, taken.set(socket, key));
    const free = (): void => {
      conn.off("close", free);
      if (taken.delete(socket) && taken.size === 0) this.#taken.delete(code);
    };
    // A socket whose connection closes during the handshake never disconnects.
    conn.on("close", free);
    socket.on("disconnect", free);
    return true;
  }
}
