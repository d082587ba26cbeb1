import { setFlagsFromString } from "node:v8";
import { type LevelWithSilent, type Logger, pino } from "pino";
import { type ServerOptions, startServer } from "../../server/server.ts";
import { networkNews, ownPage, tunnelNews, welcome } from "./welcome.ts";

export interface ServeOptions extends ServerOptions {
  logLevel?: LevelWithSilent;
  tunnel?: boolean;
  open?: boolean;
}

/** A store that is away must not keep the process from ending. */
const DRAIN_MS = 8000;
/** Lines are dropped rather than kept for a reader who has stopped reading. */
const UNREAD_LOG_BYTES = 2 ** 20;

export async function serve(options: ServeOptions): Promise<void> {
  // On a large machine V8 would let garbage grow to three times the live heap before collecting it.
  setFlagsFromString("--heap-growing-percent=80");
  const logger = loggerAt(options.logLevel ?? (process.stderr.isTTY ? "warn" : "info"));
  const server = await startServer(options, logger).catch((error: NodeJS.ErrnoException) => {
    throw new Error(whyNotListening(error, options) ?? error.message, { cause: error });
  });

  let draining = false;
  async function drain(): Promise<void> {
    // Ctrl-C under npm arrives twice.
    if (draining) return;
    draining = true;
    setTimeout(() => process.exit(1), DRAIN_MS);
    await server.close();
    logger.info("The server has stopped.");
    process.exit();
  }
  process.on("SIGTERM", drain).on("SIGINT", drain);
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
  if (options.open ?? isAtDesktop()) await openBrowser(ownPage(options, server), logger);
}

/** Losing the log never ends a game. */
function loggerAt(level: LevelWithSilent): Logger {
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) stream.on("error", () => {});
  return pino({ level }, { write: (line) => stderr.writableLength < UNREAD_LOG_BYTES && stderr.write(line) });
}

function whyNotListening(
  { code, syscall }: NodeJS.ErrnoException,
  { host, port }: ServeOptions,
): string | null {
  if (syscall !== "listen" && syscall !== "getaddrinfo") return null;
  if (code === "EADDRINUSE")
    return `Port ${port} is in use. Is Dalmuti already running? Choose another with --port.`;
  if (code === "EACCES") return `This user may not listen on port ${port}. Choose another with --port.`;
  return `This computer has no address ${host}. Choose another with --host, or leave that out.`;
}

/** A person typed the command, on a computer with a screen. */
function isAtDesktop(): boolean {
  const { env, platform, stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY || env.CI || env.SSH_CONNECTION) return false;
  return platform === "darwin" || platform === "win32" || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

async function openBrowser(url: string, logger: Logger): Promise<void> {
  // The address is on the screen, so a failure is no news.
  const failed = (err: unknown): void => logger.debug({ err }, "No browser was opened.");
  const { default: open } = await import("open");
  await open(url).then((opener) => opener.on("error", failed), failed);
}
