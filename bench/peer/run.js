// Moves per server CPU second beside boardgame.io: npm ci --prefix bench/peer && npx tsx bench/peer/run.js
import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { easy } from "../../src/bots/easy.ts";
import { countsOf } from "../../src/rules/cards.ts";
import { calls, gifts, turnMoves } from "../../src/rules/legality.ts";
import { freePort } from "../../test/support/server.ts";
import { cpuSeconds, percentile, report } from "../figures.ts";
import { benchServer, moverAt, seatTables } from "../tables.ts";
import { game, PLAYERS } from "./game.js";

const require = createRequire(import.meta.url);
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

const TABLES = 100;
const RUNS = 3;
const WARM_UP_MS = 4000;
const MEASURED_MS = 8000;

/** Every table moves again as soon as all six seats have seen its last move. */
async function movesPerCpuSecond(pid, tables, moveAt) {
  let moves = 0;
  let running = true;
  const playing = tables.map(async (table) => {
    for (; running; moves++) await moveAt(table);
  });
  await sleep(WARM_UP_MS);
  const before = { moves, cpu: cpuSeconds(pid) };
  await sleep(MEASURED_MS);
  const rate = (moves - before.moves) / (cpuSeconds(pid) - before.cpu);
  running = false;
  await Promise.all(playing);
  return rate;
}

async function ours() {
  const server = await benchServer().start();
  const tables = await seatTables(server, TABLES);
  const rate = await movesPerCpuSecond(server.child.pid, tables.map(moverAt), (move) => move()).finally(() =>
    server.remove(),
  );
  for (const client of tables.flat()) client.close();
  return rate;
}

function seen(client, stateId) {
  let stop;
  return new Promise((resolve) => {
    stop = client.subscribe((state) => state?._stateID >= stateId && resolve());
  }).then(() => stop());
}

async function peerMove(clients) {
  const { G, _stateID } = clients[0].getState();
  const mover = clients.find((client) => client.getState().G.me === G.waitingFor[0]);
  const view = mover.getState().G;
  const legalMoves = {
    revolution: () => calls(view.me),
    tax: () => gifts(view.me, countsOf(view.hand), view.me === 0 ? 2 : 1),
    play: () => turnMoves(view.me, countsOf(view.hand), view.toBeat?.cards),
  }[view.phase]();
  const shown = clients.map((client) => seen(client, _stateID + 1));
  mover.moves.move(easy({ ...view, legalMoves }));
  await Promise.all(shown);
}

async function peer() {
  const port = await freePort();
  const server = fork(new URL("server.js", import.meta.url), [port], {
    execArgv: [],
    env: { NODE_ENV: "production" },
  });
  await once(server, "message");
  const tables = [];
  try {
    for (let table = 0; table < TABLES; table++) {
      const clients = [];
      for (let player = 0; player < PLAYERS; player++) {
        const multiplayer = SocketIO({
          server: `127.0.0.1:${port}`,
          socketOpts: { transports: ["websocket"], forceNew: true },
        });
        // The client would apply playerView a second time.
        const seat = { game: { ...game, playerView: undefined }, matchID: `${table}`, playerID: `${player}` };
        clients.push(Client({ ...seat, numPlayers: PLAYERS, multiplayer, debug: false }));
        clients[player].start();
        await seen(clients[player], 0);
      }
      tables.push(clients);
    }
    return await movesPerCpuSecond(server.pid, tables, peerMove);
  } finally {
    for (const client of tables.flat()) client.stop();
    server.kill();
  }
}

const runs = [];
while (runs.length < RUNS) runs.push({ ours: await ours(), peer: await peer() });
const median = (figure) => percentile(runs.map(figure), 0.5);
console.log(`Ratios: ${runs.map(({ ours, peer }) => (ours / peer).toFixed(2)).join(", ")}`);
report(
  "Dalmuti, committing every move to SQLite",
  median(({ ours }) => ours),
);
report(
  "boardgame.io in memory",
  median(({ peer }) => peer),
);
report(
  "Ours over that",
  median(({ ours, peer }) => ours / peer),
  { atLeast: 2 },
);
process.exit();
