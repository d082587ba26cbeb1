import { BlockList } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import type { NetworkAddress } from "../../table/wire/hosting.ts";
import { routers } from "./routers.ts";

export type Adapters = NodeJS.Dict<NetworkInterfaceInfo[]>;

const ANY = ["0.0.0.0", "::"];
const HOMES = rangesOf(["10.0.0.0", 8], ["172.16.0.0", 12], ["192.168.0.0", 16]);
/** No hardware address at all, or one that the TAP driver or AnyConnect made up. */
const VPN_HARDWARE = /^(00:00:00:00:00:00|00:ff:|00:05:9a:)/;
const VPN_NAME = /vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|^(u?tun|tap|wg|ppp|ipsec|zt)/i;
const WIFI_NAME = /^(wi-?fi|wl|en0$)/i;
/** Made up by VirtualBox, VMware, Hyper-V, Parallels, Docker or QEMU. */
const VIRTUAL_HARDWARE = /^(0a:00:27|00:50:56|00:15:5d|00:1c:42|02:42|52:54:00):/;

function rangesOf(...ranges: [string, number][]): BlockList {
  const list = new BlockList();
  for (const [network, prefix] of ranges) list.addSubnet(network, prefix);
  return list;
}

export function listensEverywhere(host: string): boolean {
  return ANY.includes(host);
}

export function urlOf(host: string, port: number): string {
  return `http://${listensEverywhere(host) ? "localhost" : host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** Where other devices might reach a server that listens there, the likeliest first. */
export async function networkAddresses(host: string, port: number): Promise<NetworkAddress[]> {
  if (listensEverywhere(host)) return rankAddresses(networkInterfaces(), await routers(), port);
  return /^(localhost|127(\.\d+){3}|::1)$/.test(host) ? [] : [{ url: urlOf(host, port), adapter: host }];
}

export function rankAddresses(adapters: Adapters, routers: string[], port: number): NetworkAddress[] {
  return Object.entries(adapters)
    .flatMap(([adapter, all = []]) => all.map((info) => ({ adapter, info })))
    .filter(({ info }) => info.family === "IPv4" && !info.internal && !info.address.startsWith("169.254."))
    .map(({ adapter, info }) => ({
      adapter,
      url: urlOf(info.address, port),
      doubt: doubtOf(adapter, info, routers),
    }))
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ url, adapter }) => ({ url, adapter }));
}

/** Each sign that no phone can reach an address outweighs all those after it. */
function doubtOf(adapter: string, { address, cidr, mac }: NetworkInterfaceInfo, routers: string[]): number {
  const prefix = Number(cidr?.split("/")[1] ?? 24);
  const neighbours = rangesOf([address, prefix]);
  const signs = [
    // A VPN may have a default route, but no neighbours.
    VPN_HARDWARE.test(mac) || VPN_NAME.test(adapter) || prefix >= 30,
    !routers.some((router) => neighbours.check(router)),
    // The first address is the router's: this computer is the router of a network of its own making.
    address.endsWith(".1"),
    VIRTUAL_HARDWARE.test(mac),
    !WIFI_NAME.test(adapter),
    !HOMES.check(address),
    !address.startsWith("192.168."),
  ];
  return signs.reduce((doubt, sign) => 2 * doubt + Number(sign), 0);
}
