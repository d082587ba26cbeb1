import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { isDeepStrictEqual } from "node:util";
import type { TunnelStatus } from "../../table/wire/hosting.ts";

const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "brew install cloudflared",
  win32: "winget install --id Cloudflare.cloudflared",
};
const NOT_FOUND = 127;

// What cloudflared logs. The tunnel's address ends a line, in a box; the others that it mentions have paths.
const ADDRESS = /\s(https:\/\/[\w.-]+)[\s|]*$/;
const CONNECTED = /Registered tunnel connection/;
const DISCONNECTED = /Unregistered tunnel connection|Retrying connection|Connection terminated/;

/** A Cloudflare quick tunnel. It has a port of its own, so nothing that comes through can pass for a local visitor. */
export class Tunnel {
  status: TunnelStatus = { state: "off" };
  readonly #server: Server;
  readonly #onChange: () => void;
  readonly #carried = new WeakSet<Socket>();
  #end: (() => void) | undefined;

  constructor(server: Server, onChange: () => void) {
    this.#server = server;
    this.#onChange = onChange;
  }

  get url(): string | null {
    return "url" in this.status ? this.status.url : null;
  }

  carries(socket: Socket): boolean {
    return this.#carried.has(socket);
  }

  /** A tunnel that is down is replaced by a new one, with a new address. */
  open(): void {
    if (this.status.state === "starting" || this.status.state === "up") return;
    this.#end?.();
    this.#report({ state: "starting" });
    const sockets = new Set<Socket>();
    let keeper: ChildProcess | undefined;
    const door = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      this.#carried.add(socket);
      sockets.add(socket.on("close", () => sockets.delete(socket)));
      this.#server.emit("connection", socket);
    });
    const end = (): void => {
      this.#end = undefined;
      if (keeper?.connected) keeper.disconnect();
      door.close();
      for (const socket of sockets) socket.destroy();
    };
    this.#end = end;
    const isCurrent = (): boolean => this.#end === end;

    const run = async (): Promise<TunnelStatus> => {
      await once(door.listen(0, "127.0.0.1"), "listening");
      if (!isCurrent()) return { state: "off" };
      keeper = startCloudflared((door.address() as AddressInfo).port);
      return watch(keeper, (status) => isCurrent() && this.#report(status));
    };
    void run()
      .catch((error: Error): TunnelStatus => ({ state: "down", url: null, cause: error.message }))
      .then((status) => {
        if (!isCurrent()) return;
        end();
        this.#report(status);
      });
  }

  close(): void {
    this.#end?.();
    this.#report({ state: "off" });
  }

  #report(status: TunnelStatus): void {
    if (isDeepStrictEqual(status, this.status)) return;
    this.status = status;
    this.#onChange();
  }
}

function startCloudflared(port: number): ChildProcess {
  // An empty --config keeps out the user's own, whose rules could publish other services. An update would change the address.
  const args = ["tunnel", "--config", "", "--no-autoupdate", "--url", `http://127.0.0.1:${port}`];
  return fork(new URL("tunnel-keeper.js", import.meta.url), args, {
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
}

/** Follows cloudflared's log, and resolves to how it ended. */
async function watch(keeper: ChildProcess, report: (status: TunnelStatus) => void): Promise<TunnelStatus> {
  const exit = once(keeper, "exit");
  exit.catch(() => {});
  let url: string | null = null;
  let lastLine = "";
  for await (const line of createInterface(keeper.stderr!)) {
    url ??= ADDRESS.exec(line)?.[1] ?? null;
    if (url && CONNECTED.test(line)) report({ state: "up", url });
    if (url && DISCONNECTED.test(line))
      report({ state: "down", url, cause: "cloudflared is not connected to Cloudflare" });
    lastLine = line.trim() || lastLine;
  }
  if ((await exit)[0] === NOT_FOUND) return { state: "missing", install: INSTALL[process.platform] ?? null };
  const complaint = / INF /.test(lastLine) ? "" : lastLine.replace(/^\S+ (ERR|FTL|WRN) /, "").slice(0, 200);
  return { state: "down", url: null, cause: complaint || "cloudflared has ended" };
}
