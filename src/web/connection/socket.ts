import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { io, type Socket } from "socket.io-client";
import type { HandSummary } from "../../table/state/summary.ts";
import type { NumberedRecord } from "../../table/wire/hosting.ts";
import {
  type BrowserMessages,
  type Handshake,
  PROTOCOL_VERSION,
  type Result,
  type ServerInfo,
  type ServerMessages,
} from "../../table/wire/protocol.ts";
import { type Refusal, type Reply, refusal } from "../../table/wire/refusals.ts";
import { applyUpdate, type Outside, type TableView } from "../../table/wire/view.ts";
import { newSecret } from "../platform/random.ts";
import { pause } from "../platform/retry.ts";
import type { Connection } from "./connection.ts";
import { keepDialling } from "./socket-dial.ts";
import { watchLine } from "./socket-watch.ts";

/** A request is sent again on every connection for this long, which outlasts a server's restart. */
const REQUEST_PATIENCE_MS = 20_000;
/** How long a refusal for asking too fast is waited out. */
const TOO_FAST_MS = 2000;
const UNSURE_MS = 1000;

/** Why a connection will never come back. `outdated` is a page older or newer than its server. */
export type Ending = "deleted" | "unknown" | "outdated";

export interface SocketConnection<View = TableView> extends Connection<View> {
  readonly code: string;
  /** Null until the server has said hello. */
  readonly server: ReadonlySignal<ServerInfo | null>;
  /** Why the last attempt to connect failed, until one succeeds. */
  readonly failure: ReadonlySignal<Refusal | null>;
  /** Whoever runs the server has stopped it, and it is not back yet. */
  readonly stopped: ReadonlySignal<boolean>;
  /** Why this device is kept out of the table, while it is. Any view is then out of date. */
  readonly outside: ReadonlySignal<Outside | null>;
  readonly ending: ReadonlySignal<Ending | null>;
}

export type NewSocketConnection = SocketConnection<TableView | null>;

type TableSocket = Socket<ServerMessages, BrowserMessages>;

/** Connects to a shared table, and keeps reconnecting until it is closed or the table is no more. */
export function socketConnection(handshake: Handshake): NewSocketConnection {
  const view = signal<TableView | null>(null);
  const online = signal(false);
  const server = signal<ServerInfo | null>(null);
  const failure = signal<Refusal | null>(null);
  const stopped = signal(false);
  const outside = signal<Outside | null>(null);
  const ending = signal<Ending | null>(null);
  let closed = false;
  let finished: HandSummary[] = [];
  let recorded: NumberedRecord[] = [];

  const socket: TableSocket = io({
    path: new URL("socket.io", location.href).pathname,
    auth: handshake,
    forceNew: true,
    autoConnect: false,
    reconnection: false,
  });
  const dialler = keepDialling(socket, () => {
    failure.value = refusal("offline");
  });
  const watch = watchLine({
    isConnected: () => socket.connected,
    heartbeat: () => socket.emit("heartbeat", watch.heard),
    reconnect: dialler.redial,
  });

  function close(): void {
    closed = true;
    watch.stop();
    dialler.stop();
  }

  function end(reason: Ending): void {
    close();
    ending.value = reason;
  }

  socket.on("connect", watch.heard);
  socket.on("hello", (info) => {
    stopped.value = false;
    if (info.protocol === PROTOCOL_VERSION) server.value = info;
    else end("outdated");
  });
  socket.on("update", (update) => {
    if (closed) return;
    watch.heard();
    batch(() => {
      view.value = applyUpdate(view.peek(), update);
      online.value = true;
      failure.value = null;
      outside.value = null;
    });
  });
  socket.on("outside", (told) => {
    watch.heard();
    outside.value = told;
  });
  socket.on("stopped", () => {
    stopped.value = true;
  });
  socket.on("gone", () => end("deleted"));
  socket.on("disconnect", () => {
    online.value = false;
    // The store may have been restored from a backup meanwhile.
    finished = [];
    recorded = [];
  });
  socket.on("connect_error", ({ data }: Error & { data?: Refusal }) => {
    if (data?.code === "no-such-table") end("unknown");
    else if (data) failure.value = data;
  });

  /** While offline, Socket.IO holds a request for the next connection, and drops it when its time is up. */
  async function request<T>(
    emit: (timed: ReturnType<TableSocket["timeout"]>) => Promise<T>,
  ): Promise<T | ({ ok: false } & Refusal)> {
    const deadline = Date.now() + REQUEST_PATIENCE_MS;
    while (!closed && Date.now() < deadline) {
      try {
        return await emit(socket.timeout(deadline - Date.now()));
      } catch {
        // The connection dropped before the reply.
      }
    }
    return { ok: false, ...refusal("offline") };
  }

  return {
    code: handshake.code,
    view,
    online,
    server,
    failure,
    stopped,
    outside,
    ending,
    async send(command, id = newSecret()) {
      const emit = (): Promise<Reply> => request((timed) => timed.emitWithAck("command", { id, command }));
      const reply = await emit();
      // The table knows the id if the command was saved after all.
      return reply.ok || reply.code !== "maybe-saved" ? reply : pause(UNSURE_MS).then(emit);
    },
    async hands() {
      let hands = finished;
      for (let more = true; more; ) {
        const after = hands.at(-1)?.number ?? 0;
        const page = granted(await request((timed) => timed.emitWithAck("hands", { after })));
        hands = [...hands, ...page.hands];
        more = page.more;
      }
      finished = hands;
      return hands;
    },
    record: async (number) => granted(await request((timed) => timed.emitWithAck("record", number))).record,
    async records() {
      let records = recorded;
      for (let more = true; more; ) {
        const after = records.at(-1)?.number ?? 0;
        const page = await request((timed) => timed.emitWithAck("records", { after }));
        // A table of many evenings has more pages than the server gives at a stretch.
        if (!page.ok && page.code === "too-fast") await pause(TOO_FAST_MS);
        else [records, more] = [[...records, ...granted(page).records], granted(page).more];
      }
      recorded = records;
      return records;
    },
    close,
  };
}

function granted<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message, { cause: result });
  return result;
}
