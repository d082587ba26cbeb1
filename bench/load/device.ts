import WebSocket from "ws";
import type { Command } from "../../src/table/wire/commands.ts";
import type { Handshake } from "../../src/table/wire/protocol.ts";
import type { Reply } from "../../src/table/wire/refusals.ts";
import { newSecret } from "../../test/support/client.ts";

const UPDATE = '42["update",';
/** As the page has them. */
const RETRY_MS = 1000;
const QUIET_MS = 2500;

/**
 * A browser's connection, speaking Socket.IO's text by hand and parsing little of it. Six thousand of
 * the real client would need more time than the server does, and their pauses would be what is measured.
 */
export class Device {
  /** The latest entry that it has been shown, or 0 while it is offline. */
  seq = 0;
  /** The latest update that held its own cards. */
  own = "";
  onUpdate = (_json: string): void => {};
  readonly #port: number;
  readonly #auth: Handshake;
  readonly #headers: Record<string, string>;
  readonly #waiting = new Map<number, (reply: Reply | null) => void>();
  readonly #quiet = setTimeout(() => this.#ask("heartbeat"), QUIET_MS);
  #socket: WebSocket | undefined;
  #requests = 0;
  #closed = false;

  constructor(port: number, auth: Handshake, address: string) {
    this.#port = port;
    this.#auth = auth;
    this.#headers = { "x-forwarded-for": address };
  }

  /** Dials straight away, as the page does in every browser but Firefox. */
  connect(): void {
    if (!this.#closed) this.#open();
  }

  /** Null if the connection drops first. */
  send(command: Command): Promise<Reply | null> {
    return this.#ask("command", { id: newSecret(), command });
  }

  close(): void {
    this.#closed = true;
    this.#socket?.terminate();
  }

  #ask(...message: unknown[]): Promise<Reply | null> {
    if (this.seq === 0) return Promise.resolve(null);
    const request = this.#requests++;
    this.#socket!.send(`42${request}${JSON.stringify(message)}`);
    return new Promise((resolve) => this.#waiting.set(request, resolve));
  }

  #open(): void {
    const url = `ws://127.0.0.1:${this.#port}/socket.io/?EIO=4&transport=websocket`;
    this.#socket = new WebSocket(url, { headers: this.#headers, perMessageDeflate: false })
      .on("message", (data) => this.#hear(data.toString()))
      .on("error", () => {})
      .on("close", () => {
        this.seq = 0;
        for (const answer of this.#waiting.values()) answer(null);
        this.#waiting.clear();
        this.#retry();
      });
  }

  #retry(): void {
    setTimeout(() => this.connect(), RETRY_MS * (0.5 + Math.random()));
  }

  #hear(text: string): void {
    this.#quiet.refresh();
    if (text.startsWith(UPDATE)) {
      const json = text.slice(UPDATE.length, -1);
      this.seq = Number(/"seq":(\d+)/.exec(json)![1]);
      if (json.includes('"you":')) this.own = json;
      this.onUpdate(json);
    } else if (text.startsWith("43")) {
      const request = Number.parseInt(text.slice(2), 10);
      this.#waiting.get(request)!(JSON.parse(text.slice(text.indexOf("[")))[0]);
      this.#waiting.delete(request);
    } else if (text === "2") this.#socket!.send("3");
    else if (text.startsWith("0")) this.#socket!.send(`40${JSON.stringify(this.#auth)}`);
    else if (text.startsWith("44")) throw new Error(`A device was turned away: ${text}`);
  }
}
