import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { Logger } from "pino";
import proxyAddress from "proxy-addr";
import { isSecret } from "./secrets.ts";

const WARNINGS_APART_MS = 600_000;
const FORWARDING_HEADERS = [
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-proto",
  "x-real-ip",
  "forwarded",
];

const isForwarded = ({ headers }: IncomingMessage): boolean =>
  FORWARDING_HEADERS.some((name) => name in headers);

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
  #hasWarnedOfProxy = false;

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

  /** It came through the server's own tunnel, or through a cloudflared that was started by hand beside a home server. */
  isFarAway({ socket, headers }: IncomingMessage): boolean {
    if (this.#tunnel.carries(socket)) return true;
    return "cf-connecting-ip" in headers && !this.#publicOrigin && !this.#isNamedProxy(socket);
  }

  addressOf(request: IncomingMessage): string {
    // Cloudflare puts the visitor's address after any that the visitor claimed.
    return proxyAddress(request, this.#tunnel.carries(request.socket) ? (_, hop) => hop === 0 : this.#trusts);
  }

  /** False if another site's page sent it. Other programs send no origin, nor does a page's own GET. */
  isOwnPage(request: IncomingMessage): boolean {
    const { headers, socket } = request;
    const { origin } = headers;
    if (origin === undefined) return headers["sec-fetch-site"] !== "cross-site";
    if (origin === this.#publicOrigin || origin === this.#tunnel.url) return true;
    const host = (this.#isNamedProxy(socket) && headers["x-forwarded-host"]) || headers.host;
    return URL.canParse(origin) && new URL(origin).host === host;
  }

  /**
   * Only the key shows who runs the server: a tunnel's visitors come from loopback too, and so does a page whose name
   * has been pointed at this computer. Even the key counts for nothing through a tunnel or a proxy.
   */
  isOwner(request: IncomingMessage, given: string | undefined, ownerKey: string | null): boolean {
    if (ownerKey === null || this.isFarAway(request) || isForwarded(request)) return false;
    return this.isOwnPage(request) && isSecret(given, ownerKey);
  }

  /** Call it for every request. It speaks once. */
  warnOfUnnamedProxy(request: IncomingMessage): void {
    const { socket } = request;
    if (this.#hasWarnedOfProxy || !isForwarded(request)) return;
    if (this.#tunnel.carries(socket) || this.#isNamedProxy(socket)) return;
    this.#hasWarnedOfProxy = true;
    const address = socket.remoteAddress;
    this.#logger.warn(
      { address },
      `A request was forwarded by an unnamed proxy, whose visitors all share one set of limits. If it is yours, add --trust-proxy ${address}.`,
    );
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

  #isNamedProxy(socket: Socket): boolean {
    return !this.#tunnel.carries(socket) && this.#trusts(socket.remoteAddress ?? "", 0);
  }
}
