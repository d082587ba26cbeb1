import type { Server, Socket } from "socket.io";
import type { Result } from "../../table/wire/protocol.ts";
import { TooManyErrands } from "../guards/errands.ts";
import { Limit, RATES } from "../guards/limits.ts";
import { badMessage, commandMessageShape, refused } from "../guards/messages.ts";
import type { Visitor } from "../live/audience.ts";
import { Damage } from "../store/faults.ts";
import { admission, type Ticket } from "./admission.ts";
import type { Context } from "./context.ts";
import { history } from "./history.ts";

type Answer = Result<object>;

/** A client that ignores its refusals is cut off at this multiple of the limit. */
const FLOOD = 2;
const TOO_FAST: Answer = refused("too-fast");

export function serveSockets(io: Server, context: Context): void {
  const { hall, metrics, logger, info } = context;
  const admit = admission(context);
  const requests = new Limit(RATES.requestsByConnection);
  const histories = new Limit(RATES.historiesByConnection);

  io.use(async (socket, next) => {
    const ticket = await admit(socket);
    socket.data = ticket;
    if (ticket.ok) return next();
    metrics.refusals.inc({ code: ticket.code });
    next(Object.assign(new Error(ticket.message), { data: { code: ticket.code, message: ticket.message } }));
  });

  async function answer(socket: Socket, name: unknown, message: unknown): Promise<Answer> {
    const { code, key }: Ticket = socket.data;
    const used = await requests.use(socket.id);
    if (used > FLOOD) socket.conn.close(true);
    if (used > 1) return TOO_FAST;
    if (name === "heartbeat") return { ok: true };
    if (name === "command") {
      const parsed = commandMessageShape.safeParse(message);
      if (!parsed.success) return badMessage(parsed.error);
      if (key === null) return refused("not-seated");
      const stopClock = metrics.commands.startTimer();
      const reply = await hall.table(code).submit({ type: "command", key, ...parsed.data });
      stopClock();
      return reply;
    }
    if (name !== "hands" && name !== "record") return refused("bad-message");
    if ((await histories.use(socket.id)) > 1) return TOO_FAST;
    return history(context, socket.data, name, message);
  }

  io.on("connection", async (socket) => {
    const { code, key, isFarAway }: Ticket = socket.data;
    const table = hall.table(code);
    const visitor = visitorAt(socket, key);
    socket.emit("hello", info(isFarAway));
    socket.on("disconnect", () => table.leave(visitor));
    socket.onAny(async (name, ...rest) => {
      const reply = typeof rest.at(-1) === "function" ? rest.pop() : undefined;
      const result = await answer(socket, name, rest[0]).catch((err): Answer => {
        if (err instanceof TooManyErrands) return TOO_FAST;
        logger.error({ err, table: code }, "A request failed.");
        return refused(err instanceof Damage ? "table-unreadable" : "offline");
      });
      if (!result.ok) metrics.refusals.inc({ code: result.code });
      reply?.(result);
    });
    // Closing the transport, unlike disconnecting, has the browser try again.
    if (!(await table.enter(visitor)).ok) socket.conn.close();
  });
}

/** Tells every page that the server is now reached another way. */
export function greetAgain(io: Server, { info }: Context): void {
  for (const socket of io.of("/").sockets.values())
    socket.emit("hello", info((socket.data as Ticket).isFarAway));
}

function visitorAt(socket: Socket, key: string | null): Visitor {
  return {
    socketId: socket.id,
    key,
    gone() {
      socket.emit("gone");
      socket.disconnect(true);
    },
  };
}
