import type { IncomingMessage } from "node:http";
import proxyAddress from "proxy-addr";

/** What a request's headers may be believed about who sent it. */
export class Callers {
  readonly #trusts: (address: string, hop: number) => boolean;
  readonly #publicOrigin: string | undefined;

  /** `proxies` are the addresses, ranges or names such as `loopback` whose forwarding headers are trusted. */
  constructor(proxies: readonly string[], publicUrl: string | undefined) {
    this.#trusts = proxyAddress.compile([...proxies]);
    this.#publicOrigin = publicUrl && new URL(publicUrl).origin;
  }

  addressOf(request: IncomingMessage): string {
    return proxyAddress(request, this.#trusts);
  }

  /** False if another site's page sent it. Programs other than browsers send no origin. */
  isOwnPage({ headers, socket }: IncomingMessage): boolean {
    const { origin } = headers;
    if (origin === undefined || origin === this.#publicOrigin) return true;
    const forwarded = this.#trusts(socket.remoteAddress ?? "", 0) ? headers["x-forwarded-host"] : undefined;
    return URL.canParse(origin) && new URL(origin).host === (forwarded ?? headers.host);
  }
}
