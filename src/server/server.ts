import type { AddressInfo } from "node:net";
import fastify from "fastify";
import type { Logger } from "pino";
import { Server } from "socket.io";
import { PROTOCOL_VERSION } from "../table/wire/protocol.ts";
import { Callers } from "./guards/callers.ts";
import { MAX_MESSAGE_BYTES } from "./guards/limits.ts";
import type { Context } from "./http/context.ts";
import { Metrics } from "./http/metrics.ts";
import { serveHttp } from "./http/routes.ts";
import { serveSockets } from "./http/sockets.ts";
import type { Tell } from "./live/audience.ts";
import { type Cluster, joinCluster } from "./live/cluster.ts";
import { Hall } from "./live/hall.ts";
import { networkUrls } from "./reach/address.ts";
import { Log } from "./store/log.ts";
import { openDatabase, type StorePlace } from "./store/open.ts";
import { Presence } from "./store/presence.ts";

export interface ServerOptions extends StorePlace {
  port: number;
  host: string;
  publicUrl?: string;
  trustProxy?: string[];
  retentionDays?: number;
}

export interface RunningServer {
  port: number;
  /** Finishes the moves that have arrived, then lets every browser go to find the server again. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions, logger: Logger): Promise<RunningServer> {
  const { host, publicUrl, databaseUrl } = options;
  const callers = new Callers(options.trustProxy ?? [], publicUrl);
  const db = await openDatabase(options);
  const app = fastify({ bodyLimit: MAX_MESSAGE_BYTES, forceCloseConnections: true });
  const io = new Server(app.server, {
    // Long polling would need sticky sessions.
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
  });
  const log = new Log(db);
  const metrics = new Metrics();
  const cluster: Cluster | null = databaseUrl
    ? joinCluster(io, databaseUrl, logger, (codes) => hall.changed(codes))
    : null;
  function committed(code: string): void {
    metrics.entries.inc();
    cluster?.announce(code);
  }
  const tell: Tell = (socketIds, update) => io.local.to(socketIds).emit("update", update);
  const hall = new Hall({ log, presence: new Presence(db), logger, tell, committed }, options.retentionDays);
  metrics.gauge("tables_open", "Tables in this process's memory.", () => hall.size);
  metrics.gauge("sockets", "Browsers connected to this process.", () => io.engine.clientsCount);

  let { port } = options;
  // A laptop may change networks while it serves, but asking for every socket is slow.
  let network = { url: null as string | null, at: 0 };
  const info: Context["info"] = () => {
    if (Date.now() - network.at > 5000) network = { url: networkUrls(host, port)[0] ?? null, at: Date.now() };
    return { protocol: PROTOCOL_VERSION, publicUrl: publicUrl ?? network.url, publicUrlIsSet: !!publicUrl };
  };
  const context: Context = { db, log, hall, callers, metrics, logger, info };
  await serveHttp(app, context);
  serveSockets(io, context);

  async function close(): Promise<void> {
    await hall.close();
    // Lets the last replies out.
    await new Promise(setImmediate);
    io.engine.close();
    await io.of("/").adapter.close();
    await app.close();
    await hall.close();
    await Promise.all([cluster?.close(), db.destroy()]);
  }

  await hall.open();
  try {
    await app.listen({ port, host });
  } catch (error) {
    await close();
    throw error;
  }
  port = (app.server.address() as AddressInfo).port;
  return { port, close };
}
