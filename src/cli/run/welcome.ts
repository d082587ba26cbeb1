import QRCode from "qrcode";
import { urlOf } from "../../server/reach/address.ts";
import type { RunningServer, ServerOptions } from "../../server/server.ts";
import { ownerLink, type TunnelStatus } from "../../table/wire/hosting.ts";
import { printable } from "../../text/terminal.ts";
import { isDoubleClick } from "./desktop.ts";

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
          `Your own link, which also manages the tables and invites people far away. Keep it to yourself:\n${ownPage(options, server)}\n`,
        ]
      : []),
    `Tables are kept in ${databaseUrl ? "PostgreSQL" : data}.`,
    isDoubleClick()
      ? "Leave this window open while you play. Closing it stops the game, and loses nothing."
      : "Ctrl-C stops the server and loses nothing.",
  ].join("\n");
}

export async function networkNews({ network }: RunningServer): Promise<string> {
  return `\nThe network has changed.\n\n${await forPhones(network.addresses.map(({ url }) => url))}`;
}

async function forPhones([likeliest, ...others]: string[]): Promise<string> {
  if (!likeliest) return "  Other devices cannot reach it: it is on no network, or listens only to itself.\n";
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
      if (status.replacing) return "The tunnel has died. A new one is being opened, at a new address.";
      return "Opening a tunnel. This opens the game to the internet, through Cloudflare. Guests still need a table's invitation.";
    case "missing":
      return `The tunnel needs cloudflared, and opens once that is installed: ${status.installer}`;
    case "up":
      return `  Far away:          ${status.url}  (it may take a minute to answer)`;
    case "down":
      return `The tunnel is down: ${printable(status.cause)}. ${status.url ? "It is trying again." : "The game works at home meanwhile."}`;
  }
}
