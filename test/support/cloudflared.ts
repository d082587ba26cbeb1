import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const URL_PRINTED = "https://quiet-purple-jester.invalid";

/** Logs as cloudflared does, and connects to nothing. Signals tell it what happens next. */
const PROGRAM = `#!${process.execPath}
const log = (line) => console.error("2026-01-02T19:00:00Z " + line);
const connect = () => log("INF Registered tunnel connection connIndex=0 location=fra08 protocol=http2");
log("INF Account-less Tunnels are subject to the terms at https://terms.invalid/website-terms/");
if (process.env.STAND_IN_OFFLINE) {
  console.error('failed to request quick Tunnel: Post "https://api.invalid/tunnel": no such host');
  process.exit(1);
}
process.on("SIGUSR1", () => log("INF Retrying connection in up to 2s connIndex=0"));
process.on("SIGUSR2", connect);
process.on("SIGWINCH", () => log('ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'));
require("fs").writeFileSync(__dirname + "/run.part", JSON.stringify({ pid: process.pid, args: process.argv.slice(2) }));
require("fs").renameSync(__dirname + "/run.part", __dirname + "/run.json");
log("INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |");
log("INF |  ${URL_PRINTED}                                                                            |");
connect();
setInterval(() => {}, 1000);
`;

/** A stand-in for cloudflared. A server given its `env` can find no other. */
export class StandIn {
  /** What it prints. No such name can exist, and nothing should be sent there. */
  readonly url = URL_PRINTED;
  readonly #folder = mkdtempSync(join(tmpdir(), "dalmuti-cloudflared-"));
  readonly env = { PATH: this.#folder };

  constructor({ installed = true } = {}) {
    if (installed) this.install();
  }

  install(): void {
    writeFileSync(join(this.#folder, "download"), PROGRAM, { mode: 0o755 });
    renameSync(join(this.#folder, "download"), join(this.#folder, "cloudflared"));
  }

  uninstall(): void {
    for (const name of ["cloudflared", "run.json"]) rmSync(join(this.#folder, name));
  }

  /** The latest run, once there is one. */
  async run(): Promise<{ pid: number; args: string[] }> {
    const file = join(this.#folder, "run.json");
    while (!existsSync(file)) await sleep(20);
    return JSON.parse(readFileSync(file, "utf8"));
  }

  /** Where it would forward to. Whatever is sent there has come through the tunnel. */
  async local(): Promise<string> {
    const { args } = await this.run();
    return args[args.indexOf("--url") + 1]!;
  }

  async drop(): Promise<void> {
    process.kill((await this.run()).pid, "SIGUSR1");
  }

  async restore(): Promise<void> {
    process.kill((await this.run()).pid, "SIGUSR2");
  }

  quit(): Promise<void> {
    return this.#end("SIGKILL");
  }

  /** Cloudflare forgets the tunnel, and cloudflared stays running. */
  expire(): Promise<void> {
    return this.#end("SIGWINCH");
  }

  async #end(signal: NodeJS.Signals): Promise<void> {
    const { pid } = await this.run();
    rmSync(join(this.#folder, "run.json"));
    process.kill(pid, signal);
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
