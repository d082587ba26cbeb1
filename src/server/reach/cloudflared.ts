import { type ChildProcess, fork } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

const DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest/download";
/** A network that blocks tunnels never says so, and cloudflared would try for ever. */
export const FIRST_CONNECTION_MS = 40_000;

// What cloudflared logs. The tunnel's address ends a line, in a box; the others that it mentions have paths.
const ADDRESS = /\s(https:\/\/[\w.-]+)[\s|]*$/;
const CONNECTED = /Registered tunnel connection/;
const DISCONNECTED = /Unregistered tunnel connection|Retrying connection|Connection terminated/;
/** A new tunnel may be told this for a moment. One that has been up has expired, and would retry for ever. */
const UNKNOWN = /error="Unauthorized/;

/** The file that installs cloudflared on that system with a double-click. */
export function installerFor(system: NodeJS.Platform, processor: string): string {
  const chip = processor === "arm64" ? "arm64" : "amd64";
  // Windows on Arm runs this one too.
  if (system === "win32") return `${DOWNLOADS}/cloudflared-windows-amd64.msi`;
  if (system === "darwin") return `${DOWNLOADS}/cloudflared-${chip}.pkg`;
  return existsSync("/etc/debian_version")
    ? `${DOWNLOADS}/cloudflared-linux-${chip}.deb`
    : `${DOWNLOADS}/cloudflared-linux-${chip === "arm64" ? "aarch64" : "x86_64"}.rpm`;
}

/** Windows' installer adds its folder to the PATH, which a program that is already running never sees. */
export function findCloudflared(system: NodeJS.Platform, env: NodeJS.ProcessEnv): string | undefined {
  const installed = [env.ProgramFiles, env["ProgramFiles(x86)"]].map((at) => at && join(at, "cloudflared"));
  return [...(env.PATH?.split(delimiter) ?? []), ...installed]
    .flatMap((folder) => (folder ? join(folder, system === "win32" ? "cloudflared.exe" : "cloudflared") : []))
    .find(existsSync);
}

/** It ends when it is disconnected. Its standard error is cloudflared's log. */
export function startCloudflared(program: string, port: number): ChildProcess {
  // An empty --config keeps out the user's own, whose rules could publish other services. An update would change the address.
  const ours = ["--config", "", "--no-autoupdate"];
  // Left to itself a quick tunnel may insist on QUIC, which many networks drop.
  const args = [program, "tunnel", ...ours, "--protocol", "http2", "--url", `http://127.0.0.1:${port}`];
  return fork(new URL("tunnel-keeper.js", import.meta.url), args, {
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
}

/** Follows cloudflared's log until that tunnel is of no more use, and resolves to why. */
export async function follow(log: Readable, report: (url: string, isUp: boolean) => void): Promise<string> {
  const lines = createInterface(log);
  let [url, complaint, hasBeenUp, ending] = ["", "", false, "cloudflared has ended"];
  const patience = setTimeout(() => {
    ending = "Cloudflare did not answer";
    lines.close();
  }, FIRST_CONNECTION_MS);
  for await (const line of lines) {
    url ||= ADDRESS.exec(line)?.[1] ?? "";
    if (!line.includes(" INF ")) complaint = line.replace(/^\S+ (ERR|FTL|WRN) /, "").trim() || complaint;
    if (hasBeenUp && UNKNOWN.test(line)) return "Cloudflare has ended the tunnel";
    if (hasBeenUp && DISCONNECTED.test(line)) report(url, false);
    if (url && CONNECTED.test(line)) {
      [hasBeenUp, complaint] = [true, ""];
      clearTimeout(patience);
      report(url, true);
    }
  }
  clearTimeout(patience);
  return complaint.slice(0, 200) || ending;
}
