import type { Socket } from "socket.io";
import { personByKey } from "../../table/state/people.ts";
import { parseCode } from "../../table/wire/code.ts";
import type { Result } from "../../table/wire/protocol.ts";
import { refusal, type TableRefusalCode } from "../../table/wire/refusals.ts";
import { Limit, MAX_SOCKETS_A_TABLE, RATES } from "../guards/limits.ts";
import { badMessage, handshakeShape } from "../guards/messages.ts";
import { digest } from "../live/world.ts";
import type { Context } from "./context.ts";

export interface Ticket {
  code: string;
  key: string | null;
}

const no = (code: TableRefusalCode): Result<never> => ({ ok: false, ...refusal(code) });

/** Decides whether a socket may come to the table that it names. */
export function admission({ hall, callers }: Context): (socket: Socket) => Promise<Result<Ticket>> {
  const connections = new Limit(RATES.connectionsByAddress);
  const guesses = new Limit(RATES.guessesByAddress);

  return async ({ request, handshake }) => {
    if (!callers.isOwnPage(request)) return no("foreign-page");
    const address = callers.addressOf(request);
    if ((await connections.use(address)) > 1) return no("too-fast");
    const parsed = handshakeShape.safeParse(handshake.auth);
    if (!parsed.success) return badMessage(parsed.error);
    const code = parseCode(parsed.data.code);
    if (code === null) return no("no-such-table");

    const key = parsed.data.token === undefined ? null : digest(parsed.data.token);
    const guessing = await guesses.isSpent(address);
    const live = hall.table(code);
    const reply = await live.open((table) => {
      // Nobody can be shut out of their own seat by a neighbour who guesses, or by a crowd.
      const seated = personByKey(table, key) !== undefined;
      if (guessing && !seated) return no("too-fast");
      return live.audience.size >= MAX_SOCKETS_A_TABLE * (seated ? 2 : 1)
        ? no("table-crowded")
        : { ok: true };
    });
    if (reply.ok) return { ok: true, code, key };
    if (reply.code !== "no-such-table") return reply;
    // A guesser who is over the limit learns nothing from the answer.
    return (await guesses.use(address)) > 1 ? no("too-fast") : reply;
  };
}
