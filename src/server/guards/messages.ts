import * as z from "zod";
import { commandShape, secretShape, settingsShape } from "../../table/wire/command-shape.ts";
import { MAX_GLANCES } from "../../table/wire/hosting.ts";
import { type Refusal, refusal, type TableRefusalCode } from "../../table/wire/refusals.ts";

export const handshakeShape = z.object({
  code: z.string().max(200),
  token: secretShape.optional(),
  screen: z.boolean().optional(),
});
export const commandMessageShape = z.object({ id: z.string().min(8).max(64), command: commandShape });
export const handNumberShape = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);
export const pageShape = z.object({ after: handNumberShape.or(z.literal(0)) });
export const newTableShape = z.object({
  name: z.string(),
  token: secretShape,
  password: z.string().optional(),
  settings: settingsShape.optional(),
});
export const tunnelRequestShape = z.object({ key: z.string(), open: z.boolean().optional() });
export const glanceRequestShape = z.object({
  tables: z.array(z.object({ code: z.string().max(200), token: secretShape })).max(MAX_GLANCES),
});

export function refused(code: TableRefusalCode): { ok: false } & Refusal {
  return { ok: false, ...refusal(code) };
}

/** Names the first field at fault. */
export function badMessage({ issues: [issue] }: z.ZodError): { ok: false } & Refusal {
  const { code, message } = refusal("bad-message");
  const field = z.core.toDotPath(issue!.path);
  return { ok: false, code, message: `${message} ${field && `${field}: `}${issue!.message}`.slice(0, 300) };
}
