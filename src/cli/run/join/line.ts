import { randomBytes } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import type { Command } from "../../../table/wire/commands.ts";
import {
  type BrowserMessages,
  PROTOCOL_VERSION,
  type ServerInfo,
  type ServerMessages,
} from "../../../table/wire/protocol.ts";
import type { Refusal, Reply } from "../../../table/wire/refusals.ts";
import { applyUpdate, type TableView } from "../../../table/wire/view.ts";
import type { Invitation } from "./invitation.ts";

const PATIENCE_MS = 8000;
const RETRY_MS = 1000;
/** After these, the same command may be sent again. */
const PASSING: readonly Refusal["code"][] = ["not-saved", "maybe-saved", "too-fast", "offline"];

export const LOCKED = "The table is locked. Ask its host to unlock it, and try again.";
const OTHER_VERSION = "That server runs another version of Dalmuti. Use the same one here.";

/** The table has no more use for the bot, which is nobody's failure. */
export class Dismissal extends Error {}

/** The table as it stood at a moment on this machine's `performance` clock. */
export interface Sight {
  table: TableView;
  at: number;
  /** Counts the connections. What was asked on an earlier one may be asked again. */
  call: number;
}

const newSecret = (): string => randomBytes(16).toString("hex");

const unreachable = ({ host }: URL): Error =>
  new Error(`Cannot reach the server at ${host}. Check that the game is running there.`);

/** Where the game answers, after any redirect. It throws if nothing does, or something else. */
export async function findServer(server: URL): Promise<URL> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const answer = await fetch(new URL("api/server", server), { signal }).catch(() => null);
  if (answer === null || answer.status >= 500) throw unreachable(server);
  const info = (await answer.json().catch(() => null)) as ServerInfo | null;
  if (typeof info?.protocol !== "number")
    throw new Error(`There is no Dalmuti server at ${server.href}. Check the link.`);
  return new URL("..", answer.url);
}

/** One device's connection to a table. Once it has been let in, it comes back for as long as the table exists. */
export class Line {
  readonly #socket: Socket<ServerMessages, BrowserMessages>;
  readonly #closing = new AbortController();
  /** Aborts, with the reason, once the table is out of reach for good. */
  readonly closed: AbortSignal = this.#closing.signal;
  #sight: Sight | null = null;
  #wake = (): void => {};

  constructor({ server, code }: Invitation, tell: (news: string) => void) {
    const socket = io(server.origin, {
      path: `${server.pathname}socket.io`,
      auth: { code, token: newSecret() },
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      timeout: PATIENCE_MS,
      reconnectionDelayMax: 2 * RETRY_MS,
    });
    this.#socket = socket;
    let call = 0;
    let isLost = false;
    const fail = (why: string): void => this.close(new Error(why));
    // Socket.IO dials again by itself, unless it was the server that hung up or refused.
    const redial = (): unknown =>
      socket.active || this.#pause().then(() => this.closed.aborted || socket.connect());

    this.#socket
      .on("hello", ({ protocol }) => protocol === PROTOCOL_VERSION || fail(OTHER_VERSION))
      .on("outside", ({ why }) =>
        why === "locked"
          ? fail(LOCKED)
          : this.close(new Dismissal("The host has removed the bot from the table.")),
      )
      .on("gone", () => this.close(new Dismissal("The host has deleted the table.")))
      .on("update", (update) => {
        if (this.closed.aborted) return;
        if (isLost) tell("Connected again.");
        isLost = false;
        this.#sight = { table: applyUpdate(this.#sight?.table ?? null, update), at: performance.now(), call };
        this.#wake();
      })
      .on("disconnect", () => {
        if (this.closed.aborted) return;
        if (this.#sight === null) return this.close(unreachable(server));
        if (!isLost) tell("The connection is lost. Trying again until the server is back.");
        isLost = true;
        call++;
        redial();
      })
      .on("connect_error", ({ data }: Error & { data?: Refusal }) => {
        if (data?.code === "no-such-table")
          fail(`There is no table ${code} at ${server.host}. Check the link.`);
        else if (this.#sight !== null && data?.code !== "table-unreadable") redial();
        else this.close(data ? new Error(data.message) : unreachable(server));
      });
  }

  /** The latest sight, as soon as that is another than `seen`. It rejects once the line is closed. */
  async after(seen: Sight | null): Promise<Sight> {
    while (!this.closed.aborted && this.#sight === seen)
      await new Promise<void>((wake) => (this.#wake = wake));
    this.closed.throwIfAborted();
    return this.#sight!;
  }

  /** Sends it under one id until the table has answered, so that it is done once. After `regret` it is sent no more. */
  async send(command: Command, regret?: AbortSignal): Promise<Reply> {
    const message = { id: newSecret(), command };
    for (;;) {
      this.closed.throwIfAborted();
      regret?.throwIfAborted();
      // Socket.IO would hold it while offline, with a timer that outlasts closing.
      const reply =
        this.#socket.connected &&
        (await this.#socket
          .timeout(PATIENCE_MS)
          .emitWithAck("command", message)
          .catch(() => null));
      if (reply && (reply.ok || !PASSING.includes(reply.code))) return reply;
      await this.#pause();
    }
  }

  close(why?: Error): void {
    this.#closing.abort(why);
    this.#socket.disconnect();
    this.#wake();
  }

  #pause(): Promise<unknown> {
    return pause(RETRY_MS, null, { signal: this.closed }).catch(() => {});
  }
}
