import type { HostRequest, Overview, OwnersAnswer } from "../../table/wire/owner.ts";
import type { Result } from "../../table/wire/protocol.ts";
import { refusal } from "../../table/wire/refusals.ts";
import { tokenFor } from "./known-tables.ts";
import { ownerKey } from "./server.ts";

/** A seat's guard may have to be waited out, and a backup may be large. */
const PATIENCE_MS = 60_000;

async function ask<T>(name: string, request: object = {}): Promise<Result<T>> {
  const isFile = request instanceof Blob;
  try {
    const response = await fetch(`api/owner/${name}`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${encodeURIComponent(ownerKey.read() ?? "")}`,
        "content-type": isFile ? "application/octet-stream" : "application/json",
      },
      body: isFile ? request : JSON.stringify(request),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.headers.get("content-type")?.includes("sqlite"))
      return { ok: true, backup: await response.blob() } as Result<T>;
    return await response.json();
  } catch {
    return { ok: false, ...refusal("offline") };
  }
}

/** What only whoever runs the server may ask of it. */
export const asOwner = {
  overview: () => ask<Overview>("tables"),
  answer: (answer: OwnersAnswer) => ask<object>("answer", answer),
  takeHostsSeat: (code: string) => ask<object>("host", { code, token: tokenFor(code) } satisfies HostRequest),
  backUp: () => ask<{ backup: Blob }>("backup"),
  putBack: (file: File) => ask<{ tables: number; damaged: string[] }>("restore", file),
  stop: () => ask<object>("stop"),
};
