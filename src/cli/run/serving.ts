import { setFlagsFromString } from "node:v8";
import { type LevelWithSilent, type Logger, pino } from "pino";
import { type RunningServer, type ServerOptions, startServer } from "../../server/server.ts";
import { Damage } from "../../server/store/faults.ts";
import { setAside } from "../../server/store/set-aside.ts";
import { USUAL_PORT } from "../options/server-options.ts";
import { counted } from "../output/words.ts";
import { isAtDesktop, isDoubleClick, openBrowser } from "./desktop.ts";
import { Lodging } from "./lodging.ts";
import { networkNews, ownPage, tunnelNews, welcome } from "./welcome.ts";

export interface ServeOptions extends Omit<ServerOptions, "port" | "ownerKey"> {
  port?: number;
  logLevel?: LevelWithSilent;
  tunnel?: boolean;
  open?: boolean;
}

/** A store that is away must not keep the process from ending. */
const DRAIN_MS = 8000;
/** Lines are dropped rather than kept for a reader who has stopped reading. */
const UNREAD_LOG_BYTES = 2 ** 20;

export async function serve(asked: ServeOptions): Promise<void> {
  const lodging = await lodgingFor(asked);
  if (typeof lodging === "string") console.log(`Dalmuti is running already: ${lodging}`);
  const page = typeof lodging === "string" ? lodging : await run(asked, lodging);
  if (asked.open ?? isAtDesktop()) await openBrowser(page);
}

/** Resolves to the owner's page, once that is served. */
async function run(asked: ServeOptions, lodging: Lodging | null): Promise<string> {
  // On a large machine V8 would let garbage grow to three times the live heap before collecting it.
  setFlagsFromString("--heap-growing-percent=80");
  const logger = loggerAt(asked.logLevel ?? (process.stderr.isTTY ? "warn" : "info"));
  const options = { ...asked, port: asked.port ?? USUAL_PORT, ownerKey: lodging?.ownerKey };
  async function start(): Promise<RunningServer> {
    if (lodging && asked.port === undefined) options.port = await lodging.freePort(asked.host);
    return startServer(options, logger);
  }
  const server = await start().catch(async (error: NodeJS.ErrnoException) => {
    if (isDoubleClick() && lodging && error.cause instanceof Damage) throw await afterRescue(asked.data);
    throw new Error(whyNotListening(error, options) ?? error.message, { cause: error });
  });
  lodging?.receiveAt(ownPage(options, server));

  let draining = false;
  async function drain(): Promise<void> {
    // Ctrl-C under npm arrives twice.
    if (draining) return;
    draining = true;
    setTimeout(() => process.exit(1), DRAIN_MS);
    lodging?.vacate();
    await server.close();
    logger.info("The server has stopped.");
    process.exit();
  }
  process.on("SIGTERM", drain).on("SIGINT", drain);
  server.changes.once("dismissed", drain);
  // Its browsers then find a process that can serve them.
  server.changes.once("superseded", (cause) => {
    console.error(`error: The server has stopped, since ${cause}.`);
    process.exitCode = 1;
    void drain();
  });
  logger.info(
    { port: server.port, store: options.databaseUrl ? "postgresql" : "sqlite" },
    "The server is listening.",
  );
  console.log(await welcome(options, server));
  server.changes.on("network", async () => console.log(await networkNews(server)));
  server.changes.on("tunnel", () => console.log(tunnelNews(server.tunnel.status)));
  if (options.tunnel) server.tunnel.open();
  return ownPage(options, server);
}

/** A server behind a proxy, or one of several, must neither move to another port nor give way. */
async function lodgingFor({
  data,
  port,
  publicUrl,
  databaseUrl,
}: ServeOptions): Promise<Lodging | string | null> {
  if (publicUrl || databaseUrl) return null;
  return port === undefined ? Lodging.takeOrVisit(data) : Lodging.take(data);
}

/** Whoever double-clicked has no terminal in which to rescue the tables themselves. */
async function afterRescue(data: string): Promise<Error> {
  const { folder, rescued } = await setAside(data);
  const losses = rescued.damaged.length > 0 ? `, and ${rescued.damaged.length} lost something` : "";
  return new Error(
    `The saved tables were damaged. Dalmuti rescued ${counted(rescued.tables, "table")}${losses}. The damaged file is kept in ${folder}. Start Dalmuti again to play.`,
  );
}

/** Losing the log never ends a game. */
function loggerAt(level: LevelWithSilent): Logger {
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) stream.on("error", () => {});
  return pino({ level }, { write: (line) => stderr.writableLength < UNREAD_LOG_BYTES && stderr.write(line) });
}

function whyNotListening(
  { code, syscall }: NodeJS.ErrnoException,
  { host, port }: ServerOptions,
): string | null {
  if (syscall !== "listen" && syscall !== "getaddrinfo") return null;
  if (code === "EADDRINUSE")
    return `Port ${port} is in use. Is Dalmuti already running? Choose another with --port.`;
  if (code === "EACCES") return `This user may not listen on port ${port}. Choose another with --port.`;
  return `This computer has no address ${host}. Choose another with --host, or leave that out.`;
}
