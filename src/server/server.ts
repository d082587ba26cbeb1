import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import type { AddressInfo } from "node:net";
import fastify from "fastify";
import type { Logger } from "pino";
import { Server } from "socket.io";
import { PROTOCOL_VERSION } from "../table/wire/protocol.ts";
import { Callers } from "./guards/callers.ts";
import { Errands } from "./guards/errands.ts";
import { Limit, MAX_MESSAGE_BYTES, RATES } from "./guards/limits.ts";
import { sessionGuard } from "./http/admission.ts";
import type { Access, Context } from "./http/context.ts";
import { Metrics } from "./http/metrics.ts";
import { serveOwner } from "./http/owner.ts";
import { serveApi, serveMonitoring } from "./http/routes.ts";
import { serveSite } from "./http/site.ts";
import { greetAgain, serveSockets } from "./http/sockets.ts";
import { teller } from "./http/updates.ts";
import { type Cluster, joinCluster } from "./live/cluster.ts";
import { Hall } from "./live/hall.ts";
import { Thinkers } from "./live/thinkers.ts";
import { whenReached } from "./reach/firewall.ts";
import { HomeNetwork } from "./reach/network.ts";
import { Tunnel } from "./reach/tunnel.ts";
import { Backups } from "./store/backups.ts";
import { Health } from "./store/health.ts";
import { Log } from "./store/log.ts";
import { openDatabase, type StorePlace, storeError } from "./store/open.ts";
import { Presence } from "./store/presence.ts";
import { Vigil } from "./vigil.ts";

export interface ServerOptions extends StorePlace, Omit<Access, "ownerKey"> {
  port: number;
  host: string;
  publicUrl?: string;
  trustProxy?: string[];
  retentionDays?: number;
  /** Left out, a new one is made. */
  ownerKey?: string;
}

export interface RunningServer {
  port: number;
  /** Proves to the server that a browser is that of the person who started it. */
  ownerKey: string | null;
  network: HomeNetwork;
  tunnel: Tunnel;
  /** Once `superseded` by a newer version, it can save nothing more. Once `dismissed`, its owner wants it stopped. */
  changes: EventEmitter<{ network: []; tunnel: []; superseded: [cause: string]; dismissed: [] }>;
  /** Finishes the moves that have arrived, then lets every browser go to find the server again. */
  close(): Promise<void>;
}

/** After a restart, every browser knocks at once. */
const BACKLOG = 4096;

export async function startServer(options: ServerOptions, logger: Logger): Promise<RunningServer> {
  const { host, publicUrl, databaseUrl } = options;
  const app = fastify({ bodyLimit: MAX_MESSAGE_BYTES, forceCloseConnections: true });
  const changes: RunningServer["changes"] = new EventEmitter();
  const network = new HomeNetwork(() => changes.emit("network"));
  const tunnel = new Tunnel(app.server, () => changes.emit("tunnel"));
  const callers = new Callers(options, tunnel, logger);
  const mayBegin = sessionGuard(callers);
  const db = await openDatabase(options);
  const io = new Server(app.server, {
    serveClient: false,
    allowRequest: async (request, answer) => answer(null, await mayBegin(request)),
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
  });
  const log = new Log(db);
  const health = new Health(logger, (cause) => changes.emit("superseded", cause));
  const metrics = new Metrics();
  const thinkers = new Thinkers(logger, (seconds) => metrics.botWaits.observe(seconds));
  const cluster: Cluster | null = databaseUrl
    ? joinCluster(io, databaseUrl, logger, (codes) => hall.changed(codes))
    : null;
  function committed(code: string): void {
    metrics.entries.inc();
    vigil.stir();
    cluster?.announce(code);
  }
  const tell = teller(io);
  const services = { log, presence: new Presence(db), health, thinkers, logger, tell, committed };
  const hall = new Hall(services, options.retentionDays);
  const vigil = new Vigil(() => hall.isAnyoneSeated, logger);
  metrics.gauge("tables_open", "Tables in this process's memory.", () => hall.size);
  metrics.gauge("sockets", "Browsers connected to this process.", () => io.engine.clientsCount);

  const access: Access = {
    ...options,
    ownerKey: publicUrl ? null : (options.ownerKey ?? randomBytes(16).toString("hex")),
  };
  const info: Context["info"] = (isFarAway) => ({
    protocol: PROTOCOL_VERSION,
    publicUrl: publicUrl ?? (isFarAway ? tunnel.url : (network.addresses[0]?.url ?? null)),
    publicUrlIsSet: !!publicUrl,
    addresses: isFarAway ? [] : network.addresses,
    firewall: isFarAway || publicUrl ? null : network.firewall,
    tunnel: publicUrl ? { state: "needless" } : tunnel.status,
    needsPassword: !!options.password,
  });
  const guards = { access, callers, guesses: new Limit(RATES.guessesByAddress), errands: new Errands() };
  const context: Context = { log, health, hall, tunnel, metrics, logger, info, ...guards };
  await serveSite(app);
  serveApi(app, context);
  serveMonitoring(app, context);
  await serveOwner(app, context, {
    backups: databaseUrl ? null : new Backups(options.data, db),
    stop() {
      io.local.emit("stopped");
      changes.emit("dismissed");
    },
  });
  serveSockets(io, context);
  for (const change of ["network", "tunnel"] as const) changes.on(change, () => greetAgain(io, context));
  whenReached(app.server, () => {
    if (!network.firewall) return;
    network.firewall = null;
    greetAgain(io, context);
  });

  async function close(): Promise<void> {
    changes.removeAllListeners();
    network.stop();
    vigil.close();
    await hall.close();
    // Lets the last replies out.
    await new Promise(setImmediate);
    tunnel.close();
    thinkers.close();
    io.engine.close();
    await io.of("/").adapter.close();
    await app.close();
    await hall.close();
    await Promise.all([cluster?.close(), db.destroy()]);
  }

  try {
    await hall.open().catch((cause) => Promise.reject(storeError("write to", options, cause)));
    await app.listen({ port: options.port, host, backlog: BACKLOG });
    const { port } = app.server.address() as AddressInfo;
    if (!publicUrl) await network.follow(host, port);
    return { port, ownerKey: access.ownerKey, network, tunnel, changes, close };
  } catch (error) {
    await close();
    throw error;
  }
}
