import { createAdapter } from "@socket.io/postgres-adapter";
import type { Logger } from "pino";
import type { Server } from "socket.io";
import { postgresPool } from "../store/postgres.ts";

/** Few enough to fit in one notification. */
const CODES_A_MESSAGE = 400;

export interface Cluster {
  /** Tells the other processes to read a table's log. They would find out in a second without it. */
  announce(code: string): void;
  close(): Promise<void>;
}

export function joinCluster(
  io: Server,
  databaseUrl: string,
  logger: Logger,
  onChanged: (codes: string[]) => void,
): Cluster {
  const pool = postgresPool(databaseUrl);
  // The adapter never gives a dead connection back, and would use the pool up.
  pool.on("connect", (client) =>
    client.once("end", () => {
      try {
        client.release(true);
      } catch {
        // It was not the adapter's.
      }
    }),
  );
  io.adapter(
    createAdapter(pool, {
      // No message is large enough to need the table of attachments, so there is none to clean.
      cleanupInterval: 2 ** 31 - 1,
      errorHandler: (err) => logger.debug({ err }, "A notification was lost."),
    }),
  );
  io.on("changed", onChanged);

  const codes: string[] = [];
  function flush(): void {
    while (codes.length > 0) io.serverSideEmit("changed", codes.splice(0, CODES_A_MESSAGE));
  }
  return {
    announce(code) {
      if (codes.push(code) === 1) setImmediate(flush);
    },
    close: () => pool.end(),
  };
}
