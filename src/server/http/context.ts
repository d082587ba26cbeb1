import type { Logger } from "pino";
import type { ServerInfo } from "../../table/wire/protocol.ts";
import type { Callers } from "../guards/callers.ts";
import type { Errands } from "../guards/errands.ts";
import type { Limit } from "../guards/limits.ts";
import type { Hall } from "../live/hall.ts";
import type { Tunnel } from "../reach/tunnel.ts";
import type { Health } from "../store/health.ts";
import type { Log } from "../store/log.ts";
import type { Metrics } from "./metrics.ts";

/** What the owner of a server keeps to themselves. */
export interface Access {
  /** Needed to open a table. Without one, nobody far away can. */
  password?: string;
  /** Left out, they are served only if there is a token. */
  metrics?: "open" | "closed";
  metricsToken?: string;
  /** Needed for the owner's page and the tunnel. Null where there is to be neither. */
  ownerKey: string | null;
}

/** What the routes and the sockets share. */
export interface Context {
  log: Log;
  health: Health;
  hall: Hall;
  tunnel: Tunnel;
  access: Access;
  callers: Callers;
  /** Wrong codes, by address. */
  guesses: Limit;
  errands: Errands;
  metrics: Metrics;
  logger: Logger;
  /** Someone who comes through the tunnel is told nothing of the home network. */
  info(isFarAway: boolean): ServerInfo;
}
