import { expect, test } from "vitest";
import { networkAddresses, rankAddresses } from "./address.ts";

const at = (cidr, mac = "a4:83:e7:12:34:56") => [
  { family: "IPv4", address: cidr.split("/")[0], cidr, mac, internal: cidr.startsWith("127.") },
];
const NO_HARDWARE = "00:00:00:00:00:00";
const ranked = (adapters, route) => rankAddresses(adapters, route, 80).map(({ adapter }) => adapter);

test.each([
  ["VirtualBox under a plain name", at("192.168.56.1/24", "0a:00:27:00:00:0c"), "192.168.178"],
  ["VMware", at("192.168.80.1/24", "00:50:56:c0:00:08"), "10.0.0"],
  ["a bridge for virtual machines", at("192.168.64.1/24", "be:d0:74:10:20:64"), "10.0.0"],
  ["Docker", at("172.17.0.1/16", "02:42:ac:11:00:01"), "10.0.0"],
  ["a VPN", at("192.168.9.2/24", NO_HARDWARE), "10.0.0"],
])("the Wi-Fi is chosen over %s, with a routing table or without", (_, other, home) => {
  const adapters = { loopback: at("127.0.0.1/8"), other, wifi: at(`${home}.23/24`) };
  for (const route of [{ gateway: `${home}.1`, adapter: "wifi" }, null])
    expect(ranked(adapters, route)).toEqual(["wifi", "other"]);
});

test("between two real networks the routing table decides, by adapter or by gateway", () => {
  const adapters = { printers: at("192.168.1.5/24"), house: at("10.0.0.23/24") };
  expect(ranked(adapters, null)[0]).toBe("printers");
  for (const adapter of ["house", null])
    expect(ranked(adapters, { gateway: "10.0.0.1", adapter })[0]).toBe("house");
});

test.each([at("10.8.0.2/24", NO_HARDWARE), at("10.8.0.2/32"), at("10.8.0.2/24", "00:ff:12:34:56:78")])(
  "a route into a VPN is not followed ($cidr, $mac)",
  (vpn) => {
    const adapters = { work: [vpn], wifi: at("10.0.0.23/24") };
    expect(ranked(adapters, { gateway: "10.8.0.1", adapter: "work" })[0]).toBe("wifi");
  },
);

test("a server that listens at one address offers only that, and none for loopback", async () => {
  expect(await networkAddresses("10.0.0.7", 80)).toMatchObject([{ url: "http://10.0.0.7:80" }]);
  expect(await networkAddresses("127.0.0.1", 80)).toEqual([]);
});
