import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { pino } from "pino";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  FIRST_CONNECTION_MS,
  findCloudflared,
  follow,
  installerFor,
} from "../../src/server/reach/cloudflared.ts";
import { routers } from "../../src/server/reach/routers.ts";
import { FORGOTTEN_MS, LINGER_MS, Vigil } from "../../src/server/vigil.ts";
import { newServer, tableOf } from "../support/running.ts";
import { onlyProgram } from "../support/stand-ins.ts";

const PATIENCE = { timeout: 60_000 };

const WINDOWS_ROUTES = `IPv4-Routentabelle
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      5
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35
          0.0.0.0        128.0.0.0      192.168.9.1      192.168.9.2    257
Ständige Routen:
  Netzwerkadresse          Netzmaske  Gatewayadresse  Metrik
          0.0.0.0          0.0.0.0      192.168.7.1  Standard`.replaceAll("\n", "\r\n");
const MAC_ROUTES = `Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.0.0.1           UGScIg                en0
10.9/16            10.9.0.1           UGSc                utun4`;
const LINUX_ROUTES = `default dev wg0 scope link
default via 10.0.0.1 dev wlp2s0 proto dhcp src 10.0.0.23 metric 600`;

/** Like each system's own, it holds on until its input ends. */
const WATCHMAN = 'printf "%s\\n" "$@" > asked; touch awake; cat; rm awake';

function pretendTime(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}

// The stand-ins are shell scripts.
describe.skipIf(process.platform === "win32")("with stand-ins for each system's commands", () => {
  test.each([
    ["win32", "route", "print -4 0.0.0.0", WINDOWS_ROUTES],
    ["darwin", "netstat", "-rn -f inet", MAC_ROUTES],
    ["linux", "ip", "-4 route show default", LINUX_ROUTES],
  ])("on %s the home's router is read from %s, beside a VPN", async (system, program, args, output) => {
    onlyProgram(program, `[ "$*" = "${args}" ] && echo "${output}"`);
    expect(await routers(system)).toEqual(["10.0.0.1"]);
    onlyProgram("other", "");
    expect(await routers(system)).toEqual([]);
  });

  test.each([
    ["win32", "powershell.exe", /^-NoProfile.*SetThreadExecutionState\(2147483651\)[^"]*ReadToEnd/s],
    ["darwin", "caffeinate", /^-i\ncat\n$/],
    ["linux", "systemd-inhibit", /^--what=idle:sleep\n.*\ncat\n$/s],
  ])("%s is kept awake by %s while people play, and no longer", async (system, program, request) => {
    const folder = onlyProgram(program, WATCHMAN);
    pretendTime("setInterval", "clearInterval", "Date");
    let isAnyoneSeated = false;
    const vigil = new Vigil(() => isAnyoneSeated, pino({ enabled: false }), system);
    onTestFinished(() => vigil.close());
    async function after(ms, isAwake) {
      vi.advanceTimersByTime(ms);
      await vi.waitFor(() => expect(existsSync(join(folder, "awake"))).toBe(isAwake), PATIENCE);
    }
    await after(5000, false);
    isAnyoneSeated = true;
    await after(1000, true);
    expect(readFileSync(join(folder, "asked"), "utf8")).toMatch(request);
    await after(FORGOTTEN_MS, false);
    vigil.stir();
    await after(1000, true);
    isAnyoneSeated = false;
    await after(LINGER_MS, false);
  });

  test("a server holds off sleep once someone sits down, and lets go when it is killed", async () => {
    const folder = onlyProgram(process.platform === "darwin" ? "caffeinate" : "systemd-inhibit", WATCHMAN);
    const isAwake = () => existsSync(join(folder, "awake"));
    const server = await newServer().start();
    await tableOf(server, ["Ada"]);
    await expect.poll(isAwake, PATIENCE).toBe(true);
    await server.stop("SIGKILL");
    await expect.poll(isAwake, PATIENCE).toBe(false);
  });
});

test("cloudflared is found where Windows' installer puts it, though the PATH is the old one", () => {
  const { data } = newServer();
  const env = { PATH: data, "ProgramFiles(x86)": data };
  expect(findCloudflared("win32", env)).toBeUndefined();
  mkdirSync(join(data, "cloudflared"));
  writeFileSync(join(data, "cloudflared", "cloudflared.exe"), "");
  expect(findCloudflared("win32", env)).toBe(join(data, "cloudflared", "cloudflared.exe"));
});

test.each([
  ["win32", "x64", /windows-amd64\.msi$/],
  ["darwin", "arm64", /cloudflared-arm64\.pkg$/],
  ["linux", "x64", /linux-(amd64\.deb|x86_64\.rpm)$/],
])("%s on %s is given its own installer", (system, processor, file) => {
  expect(installerFor(system, processor)).toMatch(file);
});

test("a tunnel that never connects is given up with its cause, and an early Unauthorized is waited out", async () => {
  pretendTime("setTimeout", "clearTimeout");
  const [log, report] = [new PassThrough(), vi.fn()];
  const ending = follow(log, report);
  log.write(`0Z INF |  https://never.invalid  |
0Z ERR Register tunnel error from server side error="Unauthorized: Failed to get tunnel"
0Z ERR Unable to establish connection with Cloudflare edge error="i/o timeout"
0Z INF Retrying connection in up to 2s
`);
  await vi.advanceTimersByTimeAsync(FIRST_CONNECTION_MS);
  expect(await ending).toContain("Unable to establish connection");
  expect(report).not.toHaveBeenCalled();
});
