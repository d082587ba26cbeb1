import { createRequire } from "node:module";
import { game } from "./game.js";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");
// Its `run` hands the port to Koa's `listen`, which also takes a host this way.
await Server({ games: [game], origins: [] }).run({
  port: { port: Number(process.argv[2]), host: "127.0.0.1" },
});
process.send("ready");
