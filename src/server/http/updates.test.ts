import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { io as connect } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { teller } from "./updates.ts";

test.each(["websocket", "polling"])(
  "over %s, an update goes as Socket.IO itself would send it",
  async (way) => {
    const http = createServer().listen(0, "127.0.0.1");
    const io = new Server(http);
    await once(http, "listening");
    const client = connect(`http://127.0.0.1:${http.address().port}`, { transports: [way] });
    onTestFinished(() => client.close() && io.close());
    const socket = await new Promise((resolve) => io.on("connection", resolve));
    await new Promise((resolve) => client.on("connect", resolve));
    const packets = [];
    client.io.engine.on("data", (packet) => packets.push(packet));

    // Each length has a frame's header of another size.
    for (const length of [1, 200, 70_000]) {
      const update = { chat: "달👑".repeat(length) };
      socket.emit("update", update);
      teller(io)([socket.id, "one that has gone"], update);
      await expect.poll(() => packets.length, { timeout: 20_000 }).toBe(2);
      const [theirs, ours] = packets.splice(0);
      expect(ours).toBe(theirs);
    }
  },
);
