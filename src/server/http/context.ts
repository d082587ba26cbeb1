import type { Logger } from "pino";
import type { ServerInfo } from "../../table/wire/protocol.ts";
import type { Callers } from "../guards/callers.ts";
import type { Hall } from "../live/hall.ts";
import type { Log } from "../store/log.ts";
import type { Database } from "../store/schema.ts";
import type { Metrics } from "./metrics.ts";

/** What the routes and the sockets share. */
export interface Context {
  db: Database;
  log: Log;
  hall: Hall;
  callers: Callers;
  metrics: Metrics;
  logger: Logger;
  info(): ServerInfo;
}
