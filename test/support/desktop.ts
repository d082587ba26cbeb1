import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newSecret } from "./client.ts";
import { freePort } from "./server.ts";

/** A Linux desktop, whose browser only notes what it is asked to open. */
export class Desktop {
  readonly #home = mkdtempSync(join(tmpdir(), "dalmuti-desktop-"));
  readonly data = join(this.#home, ".local/share/dalmuti");
  readonly #opened = join(this.#home, "opened");
  readonly #file: string;
  readonly #started: ChildProcess[] = [];

  constructor(file: string) {
    this.#file = file;
    const browser = `#!/bin/sh\necho "$1" > "${this.#opened}"\n`;
    writeFileSync(join(this.#home, "xdg-open"), browser, { mode: 0o755 });
  }

  /** Starts the file with no arguments and no terminal, and resolves to what it opens. */
  async doubleClick(): Promise<string> {
    if (!existsSync(this.data)) await this.#keepOffTheUsualPort();
    writeFileSync(this.#opened, "");
    const env = { HOME: this.#home, TMPDIR: this.#home, PATH: this.#home, DISPLAY: ":none" };
    this.#started.push(spawn(this.#file, { env, stdio: "ignore" }));
    for (; ; await sleep(10)) {
      const line = readFileSync(this.#opened, "utf8");
      if (line.endsWith("\n")) return line.trim();
    }
  }

  async kill(): Promise<void> {
    for (const child of this.#started.splice(0)) if (child.kill("SIGKILL")) await once(child, "close");
  }

  async remove(): Promise<void> {
    await this.kill();
    await rm(this.#home, { recursive: true });
  }

  async #keepOffTheUsualPort(): Promise<void> {
    mkdirSync(this.data, { recursive: true });
    const note = { ownerKey: newSecret(), port: await freePort() };
    writeFileSync(join(this.data, "server.json"), JSON.stringify(note));
  }
}
