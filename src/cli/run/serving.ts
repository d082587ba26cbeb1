import { setFlagsFromString } from "node:v8";
import { type LevelWithSilent, pino } from "pino";
import QRCode from "qrcode";
import { networkUrls, urlOf } from "../../server/reach/address.ts";
import { type ServerOptions, startServer } from "../../server/server.ts";

export interface ServeOptions extends ServerOptions {
  logLevel?: LevelWithSilent;
}

/** A store that is away must not keep the process from ending. */
const DRAIN_MS = 8000;

export async function serve(options: ServeOptions): Promise<void> {
  // On a large machine V8 would let garbage grow to three times the live heap before collecting it.
  setFlagsFromString("--heap-growing-percent=60");
  const level = options.logLevel ?? (process.stderr.isTTY ? "warn" : "info");
  const logger = pino({ level }, process.stderr);
  const server = await startServer(options, logger).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(
      `Port ${options.port} is in use. Is Dalmuti already running? Choose another with --port.`,
    );
  });

  let draining = false;
  async function drain(): Promise<void> {
    // Ctrl-C under npm arrives twice.
    if (draining) return;
    draining = true;
    setTimeout(() => process.exit(1), DRAIN_MS);
    await server.close();
    logger.info("The server has stopped.");
    process.exit(0);
  }
  process.on("SIGTERM", drain).on("SIGINT", drain);
  logger.info(
    { port: server.port, store: options.databaseUrl ? "postgresql" : "sqlite" },
    "The server is listening.",
  );
  console.log(await welcome({ ...options, port: server.port }));
}

async function welcome({ host, port, publicUrl, data, databaseUrl }: ServerOptions): Promise<string> {
  const [phones, ...others] = publicUrl ? [publicUrl] : networkUrls(host, port);
  return [
    "\nDalmuti is ready.\n",
    `  On this computer:  ${urlOf(host, port)}`,
    phones
      ? `  On phones:         ${phones}`
      : "  Other devices cannot reach it: it is on no network, or --host keeps it to this computer.",
    ...others.map((url) => `  or else:           ${url}`),
    ...(phones ? [`\n${await QRCode.toString(phones, { type: "terminal", small: true })}`] : [""]),
    `Tables are kept in ${databaseUrl ? "PostgreSQL" : data}. Ctrl-C stops the server and loses nothing.`,
  ].join("\n");
}
