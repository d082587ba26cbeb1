// Runs cloudflared with the arguments given, and ends it when the server does, even if the server is killed.
import { spawn } from "node:child_process";

const cloudflared = spawn("cloudflared", process.argv.slice(2), {
  stdio: ["ignore", 2, 2],
  windowsHide: true,
});
cloudflared.on("error", (error: NodeJS.ErrnoException) => {
  console.error(error.message);
  // As a shell does for a command that it can't find.
  process.exit(error.code === "ENOENT" ? 127 : 1);
});
cloudflared.on("exit", () => process.exit());

// Asked politely, it would keep the tunnel for half a minute more.
const end = (): unknown => cloudflared.kill("SIGKILL");
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, end);
if (!process.connected) end();
