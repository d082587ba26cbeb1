import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newServer } from "../support/running.ts";

const PATIENCE = { timeout: 60_000 };
const ADAPTER = "ip link add $0 type veth peer name $0-far && ip link set $0-far up && ip link set $0 up";

// A network of our own, in a namespace that leads nowhere.
test.skipIf(spawnSync("unshare", ["-rn", "sh", "-c", ADAPTER, "wifi"]).status !== 0)(
  "the address for phones comes from the routing table, and follows the laptop to another network",
  async () => {
    const holder = spawn("unshare", ["-rn", "sh", "-c", "echo && exec cat"]);
    onTestFinished(() => void holder.kill());
    await once(holder.stdout, "data");
    const within = [`--target=${holder.pid}`, "--user", "--net", "--preserve-credentials"];
    const run = (...script) => execFileSync("nsenter", [...within, "sh", "-c", ...script]);
    const connect = (network) =>
      run(`ip addr add ${network}.23/24 dev wifi && ip route add default via ${network}.1`);
    for (const name of ["printers", "wifi"]) run(ADAPTER, name);
    run("ip addr add 192.168.1.5/24 dev printers");
    connect("10.0.0");

    const server = newServer({ args: ["--host", "0.0.0.0"] });
    server.launcher = ["nsenter", ...within];
    await server.start();
    const forPhones = () => [...server.output.matchAll(/On phones: +http:\/\/([\d.]+)/g)].at(-1)[1];
    expect(forPhones()).toBe("10.0.0.23");
    run("ip addr flush dev wifi");
    connect("172.20.10");
    await expect.poll(forPhones, PATIENCE).toBe("172.20.10.23");
  },
);

test.runIf(process.platform === "linux")(
  "the browser is opened at the link that proves who started the server",
  async () => {
    const server = newServer({ args: ["--open"] });
    const [browser, opened] = ["browser", "opened"].map((name) => join(server.data, name));
    writeFileSync(browser, `#!/bin/sh\nprintf %s "$1" > ${opened}`, { mode: 0o755 });
    server.env.BROWSER = browser;
    await server.start();
    await expect
      .poll(() => existsSync(opened) && readFileSync(opened, "utf8"), PATIENCE)
      .toBe(`${server.url}/#/owner/${server.ownerKey}`);
  },
);
