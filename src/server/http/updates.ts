import type { Server } from "socket.io";
import * as ws from "ws";
import type { Tell } from "../live/audience.ts";

/** `ws` exports this for sending one frame to many sockets, but its types leave it out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };
const TEXT = { fin: true, opcode: 1, mask: false };

/**
 * Sends what `emit("update", update)` would, without the rooms and the search for binary data that cost
 * Socket.IO a tenth of a move. The WebSocket frame is made once for all, as its own broadcast does.
 */
export function teller(io: Server): Tell {
  const { sockets } = io.of("/");
  dropSentPackets(io);
  return (socketIds, update) => {
    const packet = `2["update",${JSON.stringify(update)}]`;
    const frame = Buffer.concat(Sender.frame(Buffer.from(`4${packet}`), TEXT));
    const options = { compress: true, wsPreEncodedFrame: [frame] };
    for (const id of socketIds) sockets.get(id)?.conn.write(packet, options);
  };
}

/**
 * Empties each list of packets once it is sent. The list is as old as the pause before it, and would carry its
 * packets into V8's old space, where collecting them holds up every table.
 */
function dropSentPackets({ engine }: Server): void {
  const sending: unknown[][] = [];
  engine.on("flush", (_, packets: unknown[]) => sending.push(packets));
  engine.on("drain", () => {
    sending.pop()!.length = 0;
  });
}
