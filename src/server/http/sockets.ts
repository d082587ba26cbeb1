import type { Server, Socket } from "socket.io";
import type { Command } from "../../table/wire/commands.ts";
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
/** All that a shared screen may say. */
const AT_THE_DOOR: readonly Command["type"][] = ["watch", "knock", "withdraw-claim"];
/** These need no seat, and each may add to the log and to people's screens. */
const ASKS: readonly Command["type"][] = ["watch", "knock", "claim"];

export function serveSockets(io: Server, context: Context): void {
  const { hall, callers, metrics, logger, info } = context;
  const admit = admission(context);
  const requests = new Limit(RATES.requestsByConnection);
  const histories = new Limit(RATES.historiesByConnection);
  const asks = new Limit(RATES.asksByAddressAndTable);

  io.use(async (socket, next) => {
    const ticket = await admit(socket);
    socket.data = ticket;
    if (ticket.ok) return next();
    metrics.refusals.inc({ code: ticket.code });
    next(Object.assign(new Error(ticket.message), { data: { code: ticket.code, message: ticket.message } }));
  });

  async function answer(
    socket: Socket,
    isIn: () => Promise<boolean>,
    name: unknown,
    message: unknown,
  ): Promise<Answer> {
    const { code, key, isScreen }: Ticket = socket.data;
    const used = await requests.use(socket.id);
    if (used > FLOOD) socket.conn.close(true);
    if (used > 1) return TOO_FAST;
    if (name === "heartbeat") return { ok: true };
    if (name === "command") {
      const parsed = commandMessageShape.safeParse(message);
      if (!parsed.success) return badMessage(parsed.error);
      const { type } = parsed.data.command;
      if (key === null || (isScreen && !AT_THE_DOOR.includes(type))) return refused("not-seated");
      if (ASKS.includes(type) && (await asks.use(code + callers.addressOf(socket.request))) > 1)
        return TOO_FAST;
      const stopClock = metrics.commands.startTimer();
      const reply = await hall.table(code).submit({ type: "command", key, ...parsed.data });
      stopClock();
      return reply;
    }
    if (name !== "hands" && name !== "record" && name !== "records") return refused("bad-message");
    if ((await histories.use(socket.id)) > 1) return TOO_FAST;
    return (await isIn()) ? history(context, socket.data, name, message) : refused("locked");
  }

  io.on("connection", async (socket) => {
    const { code, isFarAway }: Ticket = socket.data;
    const table = hall.table(code);
    const visitor = visitorAt(socket);
    socket.emit("hello", info(isFarAway));
    const entering = table.enter(visitor);
    const isIn = async (): Promise<boolean> => (await entering).ok && !table.audience.isKeptOut(visitor);
    socket.on("disconnect", () => table.leave(visitor));
    socket.onAny(async (name, ...rest) => {
      const reply = typeof rest.at(-1) === "function" ? rest.pop() : undefined;
      const result = await answer(socket, isIn, name, rest[0]).catch((err): Answer => {
        if (err instanceof TooManyErrands) return TOO_FAST;
        logger.error({ err, table: code }, "A request failed.");
        return refused(err instanceof Damage ? "table-unreadable" : "offline");
      });
      if (!result.ok) metrics.refusals.inc({ code: result.code });
      reply?.(result);
    });
    // Closing the transport, unlike disconnecting, has the browser try again.
    if (!(await entering).ok) socket.conn.close();
  });
}

/** Tells every page that the server is now reached another way. */
export function greetAgain(io: Server, { info }: Context): void {
  for (const socket of io.of("/").sockets.values())
    socket.emit("hello", info((socket.data as Ticket).isFarAway));
}

function visitorAt(socket: Socket): Visitor {
  const { key, isScreen }: Ticket = socket.data;
  return {
    socketId: socket.id,
    device: key,
    key: isScreen ? null : key,
    keptOut: (outside) => void socket.emit("outside", outside),
    gone() {
      socket.emit("gone");
      socket.disconnect(true);
    },
  };
}
