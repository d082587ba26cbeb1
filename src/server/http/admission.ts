import type { IncomingMessage } from "node:http";
import type { Socket } from "socket.io";
import { peopleOn } from "../../table/state/seats.ts";
import { parseCode } from "../../table/wire/code.ts";
import type { Result } from "../../table/wire/protocol.ts";
import type { Callers } from "../guards/callers.ts";
import { Limit, RATES } from "../guards/limits.ts";
import { badMessage, handshakeShape, refused } from "../guards/messages.ts";
import { Places } from "../guards/places.ts";
import { digest } from "../live/world.ts";
import type { Context } from "./context.ts";

export interface Ticket {
  code: string;
  key: string | null;
  isScreen: boolean;
  /** As it was on arrival. */
  seated: boolean;
  isFarAway: boolean;
}

/** Decides whether a request may begin a session, before it has named a table. */
export function sessionGuard(callers: Callers): (request: IncomingMessage) => Promise<boolean> {
  const sessions = new Limit(RATES.pollingSessionsByAddress);
  return async (request) => {
    callers.warnOfUnnamedProxy(request);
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
  const places = new Places();

  return async (socket) => {
    const { request, handshake } = socket;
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
    let seated = false;
    const reply = await hall.table(code).open((table) => {
      seated = peopleOn(table, key).length > 0;
      return seatsOnly && !seated ? refused("too-fast") : { ok: true };
    });
    if (!reply.ok) {
      if (reply.code !== "no-such-table") return reply;
      // A guesser who is over the limit learns nothing from the answer.
      return seatsOnly || (await guesses.use(address)) > 1 ? refused("too-fast") : reply;
    }
    if (seated && isThronged && (await returns.use(code + key)) > 1) return refused("too-fast");
    const ticket = {
      code,
      key,
      isScreen: parsed.data.screen === true,
      seated,
      isFarAway: callers.isFarAway(request),
    };
    if (!places.take(socket, ticket)) return refused("table-crowded");
    if (!seated) await seatless.use(address);
    return { ok: true, ...ticket };
  };
}
