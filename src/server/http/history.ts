import type { Result } from "../../table/wire/protocol.ts";
import { badMessage, handNumberShape, pageShape } from "../guards/messages.ts";
import type { Ticket } from "./admission.ts";
import type { Context } from "./context.ts";

/** Answers for past hands. A table's watchers queue apart from its players, and both apart from other tables. */
export async function history(
  { log, errands }: Context,
  { code, seated }: Ticket,
  name: "hands" | "record" | "records",
  message: unknown,
): Promise<Result<object>> {
  const read = <T>(errand: () => Promise<T>): Promise<T> => errands.run(`${code} ${seated}`, errand);
  if (name === "record") {
    const number = handNumberShape.safeParse(message);
    if (!number.success) return badMessage(number.error);
    return { ok: true, ...{ record: await read(() => log.record(code, number.data)) } };
  }
  const page = pageShape.safeParse(message);
  if (!page.success) return badMessage(page.error);
  return { ok: true, ...(await read<object>(() => log[name](code, page.data.after))) };
}
