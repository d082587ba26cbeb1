import * as z from "zod";
import { commandShape, secretShape } from "../../table/wire/command-shape.ts";
import { type Refusal, refusal } from "../../table/wire/refusals.ts";

export const handshakeShape = z.object({ code: z.string().max(200), token: secretShape.optional() });
export const commandMessageShape = z.object({ id: z.string().min(8).max(64), command: commandShape });
export const handNumberShape = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);

/** Names the first field at fault. */
export function badMessage({ issues: [issue] }: z.ZodError): { ok: false } & Refusal {
  const { code, message } = refusal("bad-message");
  const field = z.core.toDotPath(issue!.path);
  return { ok: false, code, message: `${message} ${field && `${field}: `}${issue!.message}`.slice(0, 300) };
}
