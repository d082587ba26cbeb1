import type { Command } from "../../table/wire/commands.ts";
import { refusalText } from "../platform/languages/refusals.ts";
import { toast } from "../ui/Toast.tsx";
import type { NewConnection } from "./connection.ts";

/** Sends a command, and says why if it is refused. Resolves to whether it was done. */
export async function act(connection: NewConnection, command: Command): Promise<boolean> {
  const reply = await connection.send(command);
  // A stale prompt is the second tap of a double tap.
  if (!reply.ok && reply.code !== "stale-prompt") toast(refusalText(reply), "error");
  return reply.ok;
}
