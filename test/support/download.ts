import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, copyFileSync, mkdirSync, mkdtempSync, openSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./server.ts";

/** What Windows and Wine need to start anything. */
const SYSTEM = /^(SystemRoot|ComSpec|PATHEXT|WINE\w+)$/i;

/** The single file as someone has it who has just downloaded it: alone in a folder, on a computer with no Node. */
export class Download {
  /** With spaces and Hangul, as a user's name may have. */
  readonly home = mkdtempSync(join(tmpdir(), "dalmuti 우리 가족 "));
  readonly folder = join(this.home, "내 다운로드");
  readonly isForWindows: boolean;
  readonly isUnderWine: boolean;
  readonly env: Record<string, string | undefined>;
  readonly #file: string;
  #port = 0;
  #runs = 0;
  #server: Run | undefined;

  constructor(file: string) {
    this.isForWindows = file.endsWith(".exe");
    this.isUnderWine = this.isForWindows && process.platform !== "win32";
    this.#file = join(this.folder, basename(file));
    mkdirSync(this.folder);
    copyFileSync(file, this.#file);
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => SYSTEM.test(name))),
      // Wine is started from this PATH, and gives its programs another.
      PATH: this.isUnderWine ? process.env.PATH : this.folder,
      HOME: this.home,
      USERPROFILE: this.home,
      LOCALAPPDATA: this.home,
      LANG: "C.UTF-8",
    };
  }

  get url(): string {
    return `http://127.0.0.1:${this.#port}`;
  }

  /** What the server has complained of. */
  get log(): string {
    return this.#server!.err();
  }

  /** Runs a command to its end. Paths in it are relative to `home`. */
  async run(...args: string[]): Promise<{ status: number | null; out: string; err: string }> {
    const { child, out, err } = this.#start(args, {});
    const [status] = await once(child, "close");
    return { status, out: out(), err: err() };
  }

  /** Resolves once the page is served, on the same port each time. */
  async serve(args: string[], env = {}): Promise<void> {
    this.#port ||= await freePort();
    const options = ["--host", "127.0.0.1", "--port", `${this.#port}`, "--no-open", "--log-level", "error"];
    this.#server = this.#start([...options, ...args], env);
    const { child } = this.#server;
    while (!(await fetch(this.url).catch(() => null))?.ok) {
      if (hasEnded(child)) throw new Error(`The game did not start:\n${this.log}`);
      await sleep(10);
    }
  }

  async kill(): Promise<void> {
    const child = this.#server?.child;
    if (!child || hasEnded(child)) return;
    child.kill("SIGKILL");
    await once(child, "close");
  }

  async remove(): Promise<void> {
    await this.kill();
    await rm(this.home, { recursive: true, maxRetries: 10 });
  }

  /** Its output goes to files, since Node under Wine can't write to this system's pipes. */
  #start(args: string[], env: object): Run {
    const [input, out, err] = ["in", "out", "err"].map((name) => join(this.home, `${this.#runs++}.${name}`));
    const stdio = [input, out, err].map((file) => openSync(file!, "w+"));
    const [program, ...rest] = [...(this.isUnderWine ? ["wine"] : []), this.#file, ...args];
    const child = spawn(program!, rest, { cwd: this.home, env: { ...this.env, ...env }, stdio });
    stdio.forEach(closeSync);
    return { child, out: () => readFileSync(out!, "utf8"), err: () => readFileSync(err!, "utf8") };
  }
}

interface Run {
  child: ChildProcess;
  out(): string;
  err(): string;
}

const hasEnded = ({ exitCode, signalCode }: ChildProcess): boolean => (exitCode ?? signalCode) !== null;
