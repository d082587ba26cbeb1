import { type ChildProcess, type IOType, spawn, spawnSync } from "node:child_process";
import { onExit } from "signal-exit";

/**
 * Leaves a watcher in the child's process group, and becomes the child. Descriptor 3 closes when we die, even by
 * SIGKILL, and the watcher then ends the group.
 */
const WATCHED = '( (read _ <&3; kill -9 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';

/** For a child to end by itself, and for its last words to arrive. */
export const GRACE_MS = 250;

export interface Child {
  process: ChildProcess;
  /** Ends it and all that it has started. That also happens when it exits, and when we do. */
  kill(): void;
}

/** `launch` is a line for the shell, or a program and its arguments. */
export function startChild(launch: string | string[], stdio: (IOType | number | "ipc")[]): Child {
  const windows = process.platform === "win32";
  const shell = typeof launch === "string";
  const words = shell ? [launch] : launch;
  // An answer left in a buffer is the commonest reason for a first bot to hang.
  const env = { ...process.env, PYTHONUNBUFFERED: "1" };
  const child = windows
    ? spawn(words[0]!, words.slice(1), { env, shell, stdio })
    : spawn("/bin/sh", ["-c", WATCHED, "sh", ...(shell ? ["/bin/sh", "-c"] : []), ...words], {
        env,
        detached: true,
        stdio: stdio.toSpliced(3, 0, "pipe"),
      });

  let alive = child.pid !== undefined;
  const forget = onExit(kill);
  function kill(): void {
    forget();
    if (!alive) return;
    alive = false;
    try {
      if (!windows) process.kill(-child.pid!, "SIGKILL");
      else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    } catch {
      // They have all ended already.
    }
  }
  child.on("exit", kill);
  return { process: child, kill };
}
