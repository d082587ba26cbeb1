import { expect, test } from "vitest";
import { networkAddresses, rankAddresses } from "./address.ts";

const at = (cidr, mac = "a4:83:e7:12:34:56") => [
  { family: "IPv4", address: cidr.split("/")[0], cidr, mac, internal: cidr.startsWith("127.") },
];
const NO_HARDWARE = "00:00:00:00:00:00";
const ranked = (adapters, routers) => rankAddresses(adapters, routers, 80).map(({ adapter }) => adapter);

test.each([
  ["VirtualBox under a plain name", at("192.168.56.1/24", "0a:00:27:00:00:0c"), "192.168.178"],
  ["VMware", at("192.168.80.1/24", "00:50:56:c0:00:08"), "10.0.0"],
  ["a bridge for virtual machines", at("192.168.64.1/24", "be:d0:74:10:20:64"), "10.0.0"],
  ["Docker", at("172.17.0.1/16", "02:42:ac:11:00:01"), "10.0.0"],
  ["a VPN", at("192.168.9.2/24", NO_HARDWARE), "10.0.0"],
])("the Wi-Fi is chosen over %s, with a routing table or without", (_, other, home) => {
  const adapters = { loopback: at("127.0.0.1/8"), other, house: at(`${home}.23/24`) };
  for (const routers of [[`${home}.1`], []]) expect(ranked(adapters, routers)).toEqual(["house", "other"]);
});

test("between two real networks the routing table decides", () => {
  const adapters = { printers: at("192.168.1.5/24"), house: at("10.0.0.23/24") };
  expect(ranked(adapters, [])[0]).toBe("printers");
  expect(ranked(adapters, ["10.0.0.1"])[0]).toBe("house");
});

test("Wi-Fi is chosen over a VPN that looks like a cable, whether both have a route or none can be read", () => {
  const adapters = { "Ethernet 3": at("192.168.9.2/24", "02:50:41:00:00:01"), "Wi-Fi": at("10.0.0.23/24") };
  for (const routers of [["192.168.9.1", "10.0.0.1"], ["10.0.0.1"], []])
    expect(ranked(adapters, routers)[0]).toBe("Wi-Fi");
});

test.each([at("10.8.0.2/24", NO_HARDWARE), at("10.8.0.2/32"), at("10.8.0.2/24", "00:ff:12:34:56:78")])(
  "a route into a VPN is not followed ($cidr, $mac)",
  (vpn) => {
    const adapters = { work: [vpn], house: at("10.0.0.23/24") };
    expect(ranked(adapters, ["10.8.0.1"])[0]).toBe("house");
  },
);

test("a server that listens at one address offers only that, and none for loopback", async () => {
  expect(await networkAddresses("10.0.0.7", 80)).toMatchObject([{ url: "http://10.0.0.7:80" }]);
  expect(await networkAddresses("127.0.0.1", 80)).toEqual([]);
});
