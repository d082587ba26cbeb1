import type { Socket } from "socket.io-client";
import { pause } from "../platform/retry.ts";

/** Polling needs sticky sessions where there are several processes, so it comes second. It upgrades if it can. */
const WAYS = [["websocket"], ["polling", "websocket"]];

/** A network that blocks WebSockets may never answer, and the table should still be there within five seconds. */
const FIRST_PATIENCE_MS = 2500;
const PATIENCE_MS = 10_000;
const RETRY_MS = 1000;
const TURNED_AWAY_MS = 3000;

export interface Dialler {
  /** Drops the line, if there is one, and tries until there is another. */
  redial(): void;
  stop(): void;
}

/** Firefox delays each WebSocket after one has failed, so it waits over HTTP for a server that may be down. */
const ASKS_FIRST = navigator.userAgent.includes("Firefox/");

async function serverAnswers(): Promise<boolean> {
  try {
    const { status } = await fetch("api/server", {
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return status < 500;
  } catch {
    return false;
  }
}

/** Connects a socket, by whichever way gets through, and again whenever it drops. */
export function keepDialling(socket: Socket, onFailure: () => void): Dialler {
  let way = 0;
  let call = 0;
  let stopped = false;
  let settle: (result: "connected" | "turned-away" | "failed") => void = () => {};

  function attempt(patience: number): Promise<Parameters<typeof settle>[0]> {
    socket.io.opts.transports = WAYS[way];
    socket.io.timeout(patience);
    return new Promise((resolve) => {
      settle = resolve;
      socket.connect();
    });
  }

  function hangUp(): void {
    call++;
    socket.disconnect();
  }

  async function dial(isFirst = false): Promise<void> {
    if (stopped) return;
    hangUp();
    const mine = call;
    // Spread out, so that a restarted server doesn't get every page in the same instant.
    const wait = (ms: number): Promise<void> => pause(ms * (0.5 + Math.random()));
    for (let failures = 0, tries = 0; mine === call; tries++) {
      const isDown = ASKS_FIRST && !(isFirst && tries === 0) && !(await serverAnswers());
      if (mine !== call) return;
      const patience = failures === 0 && way === 0 ? FIRST_PATIENCE_MS : PATIENCE_MS;
      const result = isDown ? "failed" : await attempt(patience);
      if (mine !== call || result === "connected") return;
      socket.disconnect();
      if (result === "turned-away") {
        await wait(TURNED_AWAY_MS);
        continue;
      }
      // If the server answers all the same, it is this way to it that is blocked.
      const isBlocked = !isDown && (await serverAnswers());
      if (mine !== call) return;
      way = isBlocked ? (way + 1) % WAYS.length : 0;
      failures = isBlocked ? failures + 1 : 0;
      if (isBlocked && failures < WAYS.length) continue;
      onFailure();
      await wait(RETRY_MS);
    }
  }

  socket.on("connect", () => settle("connected"));
  socket.on("connect_error", (error) => settle("data" in error && error.data ? "turned-away" : "failed"));
  socket.io.on("close", () => settle("failed"));
  socket.on("disconnect", (reason) => {
    if (reason === "io client disconnect") return;
    const dropped = call;
    // A server that hangs up at once, time after time, must not be met with a busy loop.
    setTimeout(() => dropped === call && dial(), RETRY_MS * Math.random());
  });
  void dial(true);
  return {
    redial: () => void dial(),
    stop() {
      stopped = true;
      hangUp();
    },
  };
}
