import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { TunnelStatus } from "../../table/wire/hosting.ts";
import { findCloudflared, follow, installerFor, startCloudflared } from "./cloudflared.ts";

const LOOK_MS = 1000;
/** Whoever installs cloudflared after this long may no longer mean to open the game to the internet. */
const INSTALLING_MS = 30 * 60_000;
/** The pauses before each try at replacing a tunnel that has died. */
const PAUSES_MS = [1000, 10_000, 30_000, 60_000];

/** A Cloudflare quick tunnel. It has a port of its own, so nothing that comes through can pass for a local visitor. */
export class Tunnel {
  status: TunnelStatus = { state: "off" };
  readonly #server: Server;
  readonly #onChange: () => void;
  readonly #carried = new WeakSet<Socket>();
  #wanted = new AbortController();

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
    if (this.status.state !== "off" && this.status.state !== "down") return;
    this.#wanted.abort();
    this.#wanted = new AbortController();
    const { signal } = this.#wanted;
    this.#keepOpen(signal)
      .catch((error: Error): TunnelStatus => ({ state: "down", url: null, cause: error.message }))
      .then((status) => signal.aborted || this.#report(status));
  }

  close(): void {
    this.#wanted.abort();
    this.#report({ state: "off" });
  }

  /** Resolves to how things stand once it has given up. */
  async #keepOpen(signal: AbortSignal): Promise<TunnelStatus> {
    const program = await this.#installed(signal);
    if (!program) return { state: "off" };
    // A first try that fails is not repeated, since whoever asked is there to read why.
    let [pauses, replacing] = [[] as number[], false];
    this.#report({ state: "starting", replacing });
    for (;;) {
      const cause = await this.#run(program, signal, (url, isUp) => {
        pauses = [...PAUSES_MS];
        const lost = "cloudflared is not connected to Cloudflare";
        this.#report(isUp ? { state: "up", url, replacing } : { state: "down", url, cause: lost });
      });
      signal.throwIfAborted();
      if (pauses.length === 0) return { state: "down", url: null, cause };
      replacing = true;
      this.#report({ state: "starting", replacing });
      await sleep(pauses.shift(), null, { signal });
    }
  }

  async #installed(signal: AbortSignal): Promise<string | undefined> {
    for (
      const until = Date.now() + INSTALLING_MS;
      Date.now() < until;
      await sleep(LOOK_MS, null, { signal })
    ) {
      const program = findCloudflared(process.platform, process.env);
      if (program) return program;
      this.#report({ state: "missing", installer: installerFor(process.platform, process.arch) });
    }
  }

  /** One tunnel, from its start to its end. Resolves to the cause of that. */
  async #run(
    program: string,
    signal: AbortSignal,
    report: (url: string, isUp: boolean) => void,
  ): Promise<string> {
    const sockets = new Set<Socket>();
    const door = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      this.#carried.add(socket);
      sockets.add(socket.on("close", () => sockets.delete(socket)));
      this.#server.emit("connection", socket);
    });
    await once(door.listen({ port: 0, host: "127.0.0.1", signal }), "listening", { signal });
    const keeper = startCloudflared(program, (door.address() as AddressInfo).port);
    function end(): void {
      if (keeper.connected) keeper.disconnect();
      door.close();
      for (const socket of sockets) socket.destroy();
    }
    signal.addEventListener("abort", end);
    keeper.on("error", end);
    const cause = await follow(keeper.stderr!, (url, isUp) => signal.aborted || report(url, isUp));
    signal.removeEventListener("abort", end);
    end();
    return cause;
  }

  #report(status: TunnelStatus): void {
    if (isDeepStrictEqual(status, this.status)) return;
    this.status = status;
    this.#onChange();
  }
}
