import { randomBytes } from "node:crypto";
import { io, type ManagerOptions, type Socket } from "socket.io-client";
import { easy } from "../../src/bots/easy.ts";
import type { Answer, Command } from "../../src/table/wire/commands.ts";
import { answerWith, playerView } from "../../src/table/wire/player-view.ts";
import type { Handshake } from "../../src/table/wire/protocol.ts";
import type { Reply } from "../../src/table/wire/refusals.ts";
import { applyUpdate, type TableView } from "../../src/table/wire/view.ts";

export const newSecret = (): string => randomBytes(16).toString("hex");

export function postTable(url: string, body: unknown, headers?: Record<string, string>): Promise<Response> {
  return post(`${url}/api/tables`, body, headers);
}

export function post(url: string, body: unknown, headers: Record<string, string> = {}): Promise<Response> {
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

/** What a plain player would answer, if the table is waiting for this one. */
export function plainAnswer(view: TableView): Answer | null {
  const { stage, prompt, waitingFor, you } = view;
  if (!waitingFor.includes(you.id!)) return null;
  if (stage === "tax" || stage === "play") return answerWith(easy(playerView(view)!), prompt);
  return { type: stage === "ready" || stage === "over" ? "ready" : "chore", prompt };
}

/** A program at a table, speaking the protocol over a real socket. */
export class Client {
  readonly socket: Socket;
  readonly code: string;
  readonly token: string | undefined;
  view!: TableView;
  onView: () => void = () => {};

  constructor(
    url: string,
    auth: Handshake,
    headers: Record<string, string> = {},
    more: Partial<ManagerOptions> = {},
  ) {
    this.code = auth.code;
    this.token = auth.token;
    const options = {
      forceNew: true,
      reconnectionDelay: 100,
      reconnectionDelayMax: 500,
      extraHeaders: headers,
    };
    this.socket = io(url, { ...options, transports: ["websocket"], auth, ...more });
    this.socket.on("update", (update) => {
      this.view = applyUpdate(this.view ?? null, update);
      this.onView();
    });
  }

  /** Opens a table, and seats everyone. The first is its host. */
  static async table(url: string, names: string[], headers?: Record<string, string>): Promise<Client[]> {
    const token = newSecret();
    const { code } = (await (await postTable(url, { name: names[0], token }, headers)).json()) as {
      code: string;
    };
    const clients = [await new Client(url, { code, token }, headers).admitted()];
    for (const name of names.slice(1)) {
      clients.push(await new Client(url, { code, token: newSecret() }, headers).admitted());
      await clients.at(-1)!.does({ type: "join", name });
    }
    return clients;
  }

  /** Rejects with the refusal's code if the server turns it away. */
  admitted(): Promise<this> {
    return new Promise((resolve, reject) => {
      this.socket.once("update", () => resolve(this));
      this.socket.once("connect_error", (error: Error & { data?: { code: string } }) => {
        reject(new Error(error.data?.code ?? error.message));
      });
    });
  }

  send(command: Command, id = newSecret()): Promise<Reply> {
    return this.socket.emitWithAck("command", { id, command });
  }

  async does(command: Command): Promise<void> {
    const reply = await this.send(command);
    if (!reply.ok) throw new Error(`${command.type} was refused: ${reply.message}`);
  }

  until(reached: (view: TableView) => unknown): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!this.view || !reached(this.view)) return;
        this.socket.off("update", check);
        resolve();
      };
      this.socket.on("update", check);
      check();
    });
  }

  close(): void {
    this.socket.disconnect();
  }
}

/** Everyone answers plainly, one at a time, until all of them have seen the goal. */
export async function playUntil(clients: Client[], goal: (view: TableView) => unknown): Promise<void> {
  for (;;) {
    const seq = Math.max(...clients.map(({ view }) => view.seq));
    await Promise.all(clients.map((client) => client.until((view) => view.seq >= seq)));
    if (clients.every(({ view }) => goal(view))) return;
    const next = clients.find(({ view }) => !goal(view) && plainAnswer(view));
    if (next) await next.does(plainAnswer(next.view)!);
    else await clients[0]!.until((view) => view.seq > seq);
  }
}
