/** Together under ten seconds, yet long enough for three seconds of lag each way. */
const QUIET_MS = 2500;
const REPLY_MS = 6500;
/** A device that has just woken has most likely lost its connection, so it waits less to find out. */
const REPLY_ON_WAKING_MS = 2500;

interface Line {
  isConnected(): boolean;
  /** Asks the server for any traffic at all. */
  heartbeat(): void;
  reconnect(): void;
}

export interface Watch {
  /** Traffic has arrived. */
  heard(): void;
  stop(): void;
}

/** Notices a connection that has died without closing. A hidden page is left in peace. */
export function watchLine(line: Line): Watch {
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function after(ms: number, act: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(() => !document.hidden && line.isConnected() && act(), ms);
  }

  function probe(patience: number): void {
    line.heartbeat();
    after(patience, line.reconnect);
  }

  function wake(): void {
    if (document.hidden) return;
    if (line.isConnected()) probe(REPLY_ON_WAKING_MS);
    else line.reconnect();
  }

  document.addEventListener("visibilitychange", wake, { signal: listening.signal });
  addEventListener("online", wake, { signal: listening.signal });
  addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal: listening.signal });
  return {
    heard: () => after(QUIET_MS, () => probe(REPLY_MS)),
    stop() {
      listening.abort();
      clearTimeout(timer);
    },
  };
}
