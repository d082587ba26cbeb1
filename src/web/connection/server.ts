import type { NewTable, Result } from "../../table/wire/protocol.ts";
import { keepToken } from "./known-tables.ts";
import { newSecret } from "./random.ts";

const PATIENCE_MS = 15_000;

/** Why no game server answered: the page comes from a static host, or the network is in the way. */
export type Absence = "noServer" | "unreachable";

/** Addresses are relative, so that the server may sit under any path of a proxy. */
async function callServer<T extends object>(path: string, init?: RequestInit): Promise<T | Absence> {
  try {
    const response = await fetch(`api/${path}`, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.headers.get("content-type")?.includes("json")) {
      const body = await response.json();
      if ("ok" in body || "protocol" in body) return body;
    }
    // A proxy answers 502 and up for a server that is down.
    return response.status > 501 ? "unreachable" : "noServer";
  } catch {
    return "unreachable";
  }
}

/** Null if a game server does answer. */
export async function serverAbsence(): Promise<Absence | null> {
  const answer = await callServer("server");
  return typeof answer === "string" ? answer : null;
}

/** Opens a table with this browser as its host. */
export async function hostTable(name: string): Promise<Result<{ code: string }> | Absence> {
  const request: NewTable = { name, token: newSecret() };
  const answer = await callServer<Result<{ code: string }>>("tables", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
  });
  if (typeof answer !== "string" && answer.ok) keepToken(answer.code, request.token);
  return answer;
}
