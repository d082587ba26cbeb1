import QRCode from "qrcode";
import { urlOf } from "../../server/reach/address.ts";
import type { RunningServer, ServerOptions } from "../../server/server.ts";
import { CLOUDFLARED_DOWNLOADS, ownerLink, type TunnelStatus } from "../../table/wire/hosting.ts";
import { printable } from "../../text/terminal.ts";

export function qrCode(url: string): Promise<string> {
  return QRCode.toString(url, { type: "terminal", small: true });
}

/** The page for the person who started the server. */
export function ownPage({ host }: ServerOptions, { port, ownerKey }: RunningServer): string {
  return ownerKey ? ownerLink(urlOf(host, port), ownerKey) : urlOf(host, port);
}

export async function welcome(options: ServerOptions, server: RunningServer): Promise<string> {
  const { host, publicUrl, data, databaseUrl } = options;
  return [
    "\nDalmuti is ready.\n",
    `  On this computer:  ${urlOf(host, server.port)}`,
    await forPhones(publicUrl ? [publicUrl] : server.network.addresses.map(({ url }) => url)),
    ...(server.ownerKey
      ? [
          `To invite someone far away, host from this link, and keep it to yourself:\n${ownPage(options, server)}\n`,
        ]
      : []),
    `Tables are kept in ${databaseUrl ? "PostgreSQL" : data}. Ctrl-C stops the server and loses nothing.`,
  ].join("\n");
}

export async function networkNews({ network }: RunningServer): Promise<string> {
  return `\nThe network has changed.\n\n${await forPhones(network.addresses.map(({ url }) => url))}`;
}

async function forPhones([likeliest, ...others]: string[]): Promise<string> {
  if (!likeliest)
    return "  Other devices cannot reach it: it is on no network, or --host keeps it to this computer.\n";
  return [
    `  On phones:         ${likeliest}`,
    ...others.map((url) => `  or else:           ${url}`),
    `\n${await qrCode(likeliest)}`,
  ].join("\n");
}

export function tunnelNews(status: TunnelStatus): string {
  switch (status.state) {
    case "needless":
    case "off":
      return "The tunnel is closed.";
    case "starting":
      return "Opening a tunnel. This opens the game to the internet, through Cloudflare. Guests still need a table's invitation.";
    case "missing":
      return `The tunnel needs cloudflared. Get it ${status.install ? `with "${status.install}", or ` : ""}from ${CLOUDFLARED_DOWNLOADS}, and start Dalmuti again. The game works at home meanwhile.`;
    case "up":
      return `  Far away:          ${status.url}  (it may take a minute to answer)`;
    case "down":
      return `The tunnel is down: ${printable(status.cause)}. ${status.url ? "It is trying again." : "The game works at home meanwhile."}`;
  }
}
