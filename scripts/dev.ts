// The game from its source: pages reload as they change, and the server restarts. npm run dev
import { spawn } from "node:child_process";
import { createServer } from "vite";

const GAME_PORT = "8013";
const target = `http://127.0.0.1:${GAME_PORT}`;

const pages = await createServer({
  // The scan for dependencies reads no tsconfig.
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  server: { proxy: { "/api/": { target }, "/socket.io/": { target, ws: true } } },
});
await pages.listen();
const [address] = pages.resolvedUrls!.local;

const serve = ["--host", "127.0.0.1", "--port", GAME_PORT, "--public-url", address!, "--no-open"];
// Its tables are kept apart from those of real evenings.
const store = ["--data", "node_modules/.cache/dalmuti"];
const game = spawn(
  process.execPath,
  [
    "--watch",
    "--watch-preserve-output",
    "--import",
    "./scripts/typescript.js",
    "src/cli/main.ts",
    ...serve,
    ...store,
  ],
  { stdio: ["ignore", "ignore", "inherit"], env: { ...process.env, DATABASE_URL: "" } },
);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => game.kill());
game.on("exit", () => process.exit());
pages.printUrls();
