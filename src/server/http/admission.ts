import type { IncomingMessage } from "node:http";
import type { Socket } from "socket.io";
import { peopleOn } from "../../table/state/seats.ts";
import { parseCode } from "../../table/wire/code.ts";
import type { Result } from "../../table/wire/protocol.ts";
import type { Callers } from "../guards/callers.ts";
import { Limit, MAX_SOCKETS_A_TABLE, RATES, SOCKETS_A_SEAT } from "../guards/limits.ts";
import { badMessage, handshakeShape, refused } from "../guards/messages.ts";
import { digest } from "../live/world.ts";
import type { Context } from "./context.ts";

export interface Ticket {
  code: string;
  key: string | null;
  /** As it was on arrival. */
  seated: boolean;
  isFarAway: boolean;
}

/** Decides whether a request may begin a session, before it has named a table. */
export function sessionGuard(callers: Callers): (request: IncomingMessage) => Promise<boolean> {
  const sessions = new Limit(RATES.pollingSessionsByAddress);
  return async (request) => {
    const query = new URL(request.url!, "http://localhost").searchParams;
    // JSONP: any site could load it as a script, with no origin to refuse it by.
    if (query.has("j")) return false;
    // A polling session is kept for a while at no cost to whoever began it.
    return query.get("transport") === "websocket" || (await sessions.use(callers.addressOf(request))) <= 1;
  };
}

/** Decides whether a socket may come to the table that it names. No neighbour or crowd can shut out a seat's owner. */
export function admission({ hall, callers, guesses }: Context): (socket: Socket) => Promise<Result<Ticket>> {
  const attempts = new Limit(RATES.connectionsByAddress);
  const seatless = new Limit(RATES.connectionsByAddress);
  const returns = new Limit(RATES.connectionsBySeat);

  return async ({ request, handshake }) => {
    if (!callers.isOwnPage(request)) return refused("foreign-page");
    const address = callers.addressOf(request);
    const isThronged = (await attempts.use(address)) > 1;
    if (isThronged) callers.warnOfCrowd(address);
    const parsed = handshakeShape.safeParse(handshake.auth);
    if (!parsed.success) return badMessage(parsed.error);
    const code = parseCode(parsed.data.code);
    if (code === null) return refused("no-such-table");

    const key = parsed.data.token === undefined ? null : digest(parsed.data.token);
    const seatsOnly = (await guesses.isSpent(address)) || (await seatless.isSpent(address));
    if (seatsOnly && key === null) return refused("too-fast");
    const live = hall.table(code);
    let seated = false;
    const reply = await live.open((table) => {
      const { audience } = live;
      seated = peopleOn(table, key).length > 0;
      if (seatsOnly && !seated) return refused("too-fast");
      const hasRoom =
        audience.size < MAX_SOCKETS_A_TABLE || (seated && audience.tabsOf(key) < SOCKETS_A_SEAT);
      return hasRoom ? { ok: true } : refused("table-crowded");
    });
    if (!reply.ok) {
      if (reply.code !== "no-such-table") return reply;
      // A guesser who is over the limit learns nothing from the answer.
      return seatsOnly || (await guesses.use(address)) > 1 ? refused("too-fast") : reply;
    }
    if (!seated) await seatless.use(address);
    else if (isThronged && (await returns.use(code + key)) > 1) return refused("too-fast");
    return { ok: true, code, key, seated, isFarAway: callers.isFarAway(request) };
  };
}
