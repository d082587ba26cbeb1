import type { GlanceRequest, Glances, TunnelRequest } from "../../table/wire/hosting.ts";
import type { NewTable, Result, ServerInfo } from "../../table/wire/protocol.ts";
import { newSecret } from "../platform/random.ts";
import { stored } from "../storage/first-schema.ts";
import { keepToken, tokenFor } from "./known-tables.ts";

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

/** Null if no game server answers. */
export async function serverInfo(): Promise<ServerInfo | null> {
  const answer = await callServer<ServerInfo>("server");
  return typeof answer === "string" || !("protocol" in answer) ? null : answer;
}

function post<T>(path: string, request: object): Promise<Result<T> | Absence> {
  const headers = { "content-type": "application/json" };
  return callServer<Result<T>>(path, { method: "POST", headers, body: JSON.stringify(request) });
}

/** Opens a table with this browser as its host. */
export async function hostTable(
  wanted: Omit<NewTable, "token">,
): Promise<Result<{ code: string }> | Absence> {
  const request: NewTable = { ...wanted, token: newSecret() };
  const answer = await post<{ code: string }>("tables", request);
  if (typeof answer !== "string" && answer.ok) keepToken(answer.code, request.token);
  return answer;
}

/** How these tables stand, as far as the server can say. Nobody at them sees it. */
export async function glanceAt(codes: string[]): Promise<Glances> {
  const request: GlanceRequest = { tables: codes.map((code) => ({ code, token: tokenFor(code) })) };
  const answer = await post<{ tables: Glances }>("glance", request);
  return typeof answer !== "string" && answer.ok ? answer.tables : {};
}

/** From the link that the server gives to the person who started it. */
export const ownerKey = stored("owner-key");

/** Opens or closes the way in from the internet. With neither, it only finds out whether this browser may. */
export function askTunnel(open?: boolean): Promise<Result<object> | Absence> {
  return post("tunnel", { key: ownerKey.read() ?? "", open } satisfies TunnelRequest);
}
