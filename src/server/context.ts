import type { Logger } from "pino";
import type { ServerInfo } from "../table/protocol.ts";
import type { Callers } from "./callers.ts";
import type { Hall } from "./hall.ts";
import type { Metrics } from "./metrics.ts";
import type { Log } from "./store/log.ts";
import type { Database } from "./store/schema.ts";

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
