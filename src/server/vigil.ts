import { type ChildProcess, spawn } from "node:child_process";
import type { Logger } from "pino";

const LOOK_MS = 1000;
/** Long enough for a refresh, or for the only phone to be unlocked again. */
export const LINGER_MS = 60_000;
/** A tab that was left open must not keep the computer up all night. */
export const FORGOTTEN_MS = 2 * 3_600_000;

/** ES_CONTINUOUS, ES_SYSTEM_REQUIRED and ES_DISPLAY_REQUIRED: with Modern Standby, a dark screen is sleep. */
const WINDOWS_STATE = 0x80000003;
const WINDOWS_SCRIPT = [
  // Double quotes would not survive the command line.
  "$library = [char]34 + 'kernel32.dll' + [char]34",
  "$member = '[DllImport(' + $library + ')] public static extern uint SetThreadExecutionState(uint state);'",
  "$power = Add-Type -Name Power -Namespace Dalmuti -MemberDefinition $member -PassThru",
  `$power::SetThreadExecutionState(${WINDOWS_STATE})`,
  "[Console]::In.ReadToEnd()",
].join("; ");

/** Each keeps its system awake until its standard input ends, as it does even when the server is killed. */
const WATCHMEN: Partial<Record<NodeJS.Platform, [string, string[]]>> = {
  darwin: ["caffeinate", ["-i", "cat"]],
  linux: ["systemd-inhibit", ["--what=idle:sleep", "--who=Dalmuti", "--why=People are at a table", "cat"]],
  win32: ["powershell.exe", ["-NoProfile", "-NonInteractive", "-Command", WINDOWS_SCRIPT]],
};

/** Keeps the computer from falling asleep while people are at a table. */
export class Vigil {
  readonly #logger: Logger;
  readonly #command: [string, string[]] | undefined;
  readonly #timer: NodeJS.Timeout;
  #watchman: ChildProcess | undefined;
  #seenAt = Number.NEGATIVE_INFINITY;
  #stirredAt = Date.now();

  constructor(isAnyoneSeated: () => boolean, logger: Logger, system: NodeJS.Platform = process.platform) {
    this.#logger = logger;
    this.#command = WATCHMEN[system];
    this.#timer = setInterval(() => {
      const now = Date.now();
      if (isAnyoneSeated()) this.#seenAt = now;
      if (now - this.#seenAt < LINGER_MS && now - this.#stirredAt < FORGOTTEN_MS) this.#keep();
      else this.#release();
    }, LOOK_MS);
  }

  /** Something has happened at a table. */
  stir(): void {
    this.#stirredAt = Date.now();
  }

  close(): void {
    clearInterval(this.#timer);
    this.#release();
  }

  /** One that fails is not started again until people next come: most servers have no such program, and never sleep. */
  #keep(): void {
    if (this.#watchman || !this.#command) return;
    const failed = (cause: unknown): void =>
      this.#logger.info({ cause }, "This computer could not be asked to stay awake.");
    const watchman = spawn(...this.#command, { stdio: ["pipe", "ignore", "ignore"], windowsHide: true });
    watchman.on("error", ({ message }) => failed(message));
    watchman.on("exit", (status) => status && failed(`${this.#command![0]} exited with ${status}`));
    watchman.stdin?.on("error", () => {});
    this.#watchman = watchman;
  }

  #release(): void {
    this.#watchman?.stdin?.end();
    this.#watchman = undefined;
  }
}
