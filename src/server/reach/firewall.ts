import type { Server } from "node:http";
import type { Socket } from "node:net";
import { basename } from "node:path";
import { isSea } from "node:sea";
import type { Firewall } from "../../table/wire/hosting.ts";

/** Windows lists a program by its description, and the others by its file's name. */
export const OWN_FIREWALL: Firewall =
  process.platform === "win32"
    ? { system: "windows", program: isSea() ? "Dalmuti" : "Node.js" }
    : { system: process.platform === "darwin" ? "mac" : "linux", program: basename(process.execPath) };

/** Calls back whenever another device connects, which shows that the firewall lets it. */
export function whenReached(server: Server, reached: () => void): void {
  server.on("connection", ({ remoteAddress, localAddress }: Socket) => {
    if (remoteAddress !== localAddress) reached();
  });
}
