import type { Server } from "socket.io";
import * as ws from "ws";
import type { Tell } from "../live/audience.ts";

/** `ws` exports this for sending one frame to many sockets, but its types leave it out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };
const TEXT = { fin: true, opcode: 1, mask: false };

/**
 * Sends what `emit("update", update)` would, without the rooms and the search for binary data that cost
 * Socket.IO a tenth of a move. The WebSocket frame is made once for all, as its own broadcast does.
 * This is the one place that knows the library's insides, and `updates.test.ts` fails if they change.
 */
export function teller(io: Server): Tell {
  const { sockets } = io.of("/");
  return (socketIds, update) => {
    const packet = `2["update",${JSON.stringify(update)}]`;
    const frame = Buffer.concat(Sender.frame(Buffer.from(`4${packet}`), TEXT));
    const options = { compress: true, wsPreEncodedFrame: [frame] };
    for (const id of socketIds) sockets.get(id)?.conn.write(packet, options);
  };
}
