import { execFile, execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./server.ts";

const DEBIAN = "/usr/lib/postgresql";
const BIN = existsSync(DEBIAN) ? join(DEBIAN, `${Math.max(...readdirSync(DEBIAN).map(Number))}`, "bin") : "";

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
}

/** A PostgreSQL server of our own, on loopback. */
export class Postgres {
  readonly #folder = mkdtempSync(join(tmpdir(), "dalmuti-postgres-"));
  readonly #owner = owner();
  #port = 0;
  #databases = 0;

  async start(): Promise<this> {
    if (this.#port === 0) {
      this.#port = await freePort();
      if (this.#owner) chownSync(this.#folder, this.#owner.uid, this.#owner.gid);
      await this.#run(
        "initdb",
        "--auth=trust",
        "--username=dalmuti",
        "--encoding=UTF8",
        "--no-locale",
        "--no-sync",
        "data",
      );
    }
    const options = `-h 127.0.0.1 -p ${this.#port} -k ''`;
    await this.#run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options);
    return this;
  }

  /** As in a crash: it recovers from its write-ahead log when it starts again. */
  async crash(): Promise<void> {
    await this.#run("pg_ctl", "stop", "-D", "data", "-m", "immediate");
  }

  /** The address of a new, empty database. */
  async database(...options: string[]): Promise<string> {
    const name = `tables${++this.#databases}`;
    await this.#run("createdb", "-h", "127.0.0.1", "-p", `${this.#port}`, "-U", "dalmuti", ...options, name);
    return `postgres://dalmuti@127.0.0.1:${this.#port}/${name}`;
  }

  /** From then on, nobody gets in without it. */
  async requirePassword(password: string): Promise<void> {
    const statement = `ALTER ROLE dalmuti PASSWORD '${password}'`;
    await this.#run(
      "psql",
      "-h",
      "127.0.0.1",
      "-p",
      `${this.#port}`,
      "-U",
      "dalmuti",
      "-c",
      statement,
      "postgres",
    );
    writeFileSync(join(this.#folder, "data", "pg_hba.conf"), "host all all 127.0.0.1/32 scram-sha-256\n");
    await this.#run("pg_ctl", "reload", "-D", "data");
  }

  async remove(): Promise<void> {
    if (existsSync(join(this.#folder, "data", "postmaster.pid"))) await this.crash();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #run(program: string, ...args: string[]): Promise<void> {
    await promisify(execFile)(join(BIN, program), args, { cwd: this.#folder, ...this.#owner });
  }
}
