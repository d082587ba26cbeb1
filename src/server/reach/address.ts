import { networkInterfaces } from "node:os";

const ANY = ["0.0.0.0", "::"];
/** Containers, virtual machines and tunnels have addresses that no phone in the room can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|tap|wg|tailscale|zt)/i;

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1)$/.test(host);
}

export function urlOf(host: string, port: number): string {
  return `http://${ANY.includes(host) ? "localhost" : host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** Where other devices might reach a server that listens there, the likeliest first. */
export function networkUrls(host: string, port: number, interfaces = networkInterfaces()): string[] {
  if (!ANY.includes(host)) return isLoopback(host) ? [] : [urlOf(host, port)];
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
      )
      .map(({ address }) => ({
        address,
        doubt: 2 * Number(VIRTUAL.test(name)) + Number(!address.startsWith("192.168.")),
      })),
  );
  return candidates.sort((a, b) => a.doubt - b.doubt).map(({ address }) => urlOf(address, port));
}
