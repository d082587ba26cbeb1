import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const EXECUTABLE = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** So that no test asks the machine that it runs on to stay awake. */
const NO_BUS = "unix:path=/dev/null";

/** Runs the built command. */
export function dalmuti(args: string[], env = {}): Promise<{ status: unknown; out: string; err: string }> {
  const options = { env: { PATH: process.env.PATH, ...env }, maxBuffer: 2 ** 26 };
  return new Promise((resolve) => {
    execFile(process.execPath, [EXECUTABLE, ...args], options, (error, out, err) =>
      resolve({ status: error?.code ?? 0, out, err }),
    );
  });
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The built server as a user runs it, on loopback. It comes back on the same port with the same store. */
export class ServerProcess {
  readonly data = mkdtempSync(join(tmpdir(), "dalmuti-"));
  readonly args: string[];
  readonly env: Record<string, string>;
  /** A command to run it under. */
  launcher: string[] = [];
  port = 0;
  /** Whether it is given a port, or finds one for itself. */
  isToldPort = true;
  /** All that it has printed and logged. */
  output = "";
  child: ChildProcess | undefined;

  constructor({ args = [], env = {} }: { args?: string[]; env?: Record<string, string> } = {}) {
    this.args = args;
    this.env = env;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** From the link that it prints for whoever started it. */
  get ownerKey(): string {
    return [...this.output.matchAll(/#\/owner\/(\w+)/g)].at(-1)![1]!;
  }

  async start(): Promise<this> {
    this.port ||= await freePort();
    const port = this.isToldPort ? ["--port", `${this.port}`] : [];
    const args = ["serve", "--host", "127.0.0.1", ...port, "--data", this.data, ...this.args];
    const [program, ...rest] = [...this.launcher, process.execPath, EXECUTABLE, ...args];
    const child = spawn(program!, rest, {
      env: { PATH: process.env.PATH, DBUS_SYSTEM_BUS_ADDRESS: NO_BUS, ...this.env },
    });
    this.child = child;
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (this.output += text));
    await new Promise((resolve, reject) => {
      child.stdout.once("data", resolve);
      child.once("close", () => reject(new Error(`The server did not start:\n${this.output}`)));
    });
    return this;
  }

  /** Resolves to the exit status. */
  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    const { child } = this;
    if (child?.exitCode !== null || child.signalCode !== null) return child?.exitCode ?? null;
    child.kill(signal);
    return (await once(child, "close"))[0];
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }

  /** Some of the figures that it offers to Prometheus, at one moment. It needs `--metrics open`. */
  async metrics(...names: string[]): Promise<number[]> {
    const lines = (await (await fetch(`${this.url}/metrics`)).text()).split("\n");
    return names.map((name) => Number(lines.find((line) => line.startsWith(`${name} `))!.slice(name.length)));
  }

  async metric(name: string): Promise<number> {
    return (await this.metrics(name))[0]!;
  }
}
