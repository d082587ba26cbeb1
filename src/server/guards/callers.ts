import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { Logger } from "pino";
import proxyAddress from "proxy-addr";

const WARNINGS_APART_MS = 600_000;

interface Trusted {
  /** The addresses, ranges or names such as `loopback` whose forwarding headers are believed. */
  trustProxy?: readonly string[];
  publicUrl?: string;
}

/** The server's own tunnel, whose connections are told apart by the port that they came in on. */
interface Tunnelled {
  readonly url: string | null;
  carries(socket: Socket): boolean;
}

/** What a request's headers may be believed about who sent it. */
export class Callers {
  readonly #trusts: (address: string, hop: number) => boolean;
  readonly #publicOrigin: string | undefined;
  readonly #tunnel: Tunnelled;
  readonly #logger: Logger;
  #warnedAt = 0;

  constructor({ trustProxy = [], publicUrl }: Trusted, tunnel: Tunnelled, logger: Logger) {
    try {
      this.#trusts = proxyAddress.compile([...trustProxy]);
    } catch (cause) {
      throw new Error(`--trust-proxy takes addresses, ranges or loopback (${(cause as Error).message}).`);
    }
    this.#publicOrigin = publicUrl && new URL(publicUrl).origin;
    this.#tunnel = tunnel;
    this.#logger = logger;
  }

  isFarAway({ socket }: IncomingMessage): boolean {
    return this.#tunnel.carries(socket);
  }

  addressOf(request: IncomingMessage): string {
    // Cloudflare puts the visitor's address after any that the visitor claimed.
    return proxyAddress(request, this.isFarAway(request) ? (_, hop) => hop === 0 : this.#trusts);
  }

  /** False if another site's page sent it. Other programs send no origin, nor does a page's own GET. */
  isOwnPage(request: IncomingMessage): boolean {
    const { headers, socket } = request;
    const { origin } = headers;
    if (origin === undefined) return headers["sec-fetch-site"] !== "cross-site";
    if (origin === this.#publicOrigin || origin === this.#tunnel.url) return true;
    const isProxied = !this.isFarAway(request) && this.#trusts(socket.remoteAddress ?? "", 0);
    const host = (isProxied && headers["x-forwarded-host"]) || headers.host;
    return URL.canParse(origin) && new URL(origin).host === host;
  }

  /** Call it when an address has passed a limit. The likeliest cause is a proxy that everyone comes through. */
  warnOfCrowd(address: string): void {
    if (Date.now() - this.#warnedAt < WARNINGS_APART_MS) return;
    this.#warnedAt = Date.now();
    this.#logger.warn(
      { address },
      `One address has passed a limit. If it is your proxy, everyone shares its limits: add --trust-proxy ${address}.`,
    );
  }
}
