// Runs the cloudflared that it is given, with its arguments, and ends it when the server does, even if the server is killed.
import { spawn } from "node:child_process";

const cloudflared = spawn(process.argv[2]!, process.argv.slice(3), {
  stdio: ["ignore", 2, 2],
  windowsHide: true,
});
cloudflared.on("error", (error) => {
  console.error(error.message);
  process.exit(1);
});
cloudflared.on("exit", () => process.exit());

// Asked politely, it would keep the tunnel for half a minute more.
const end = (): unknown => cloudflared.kill("SIGKILL");
for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP"]) process.on(event, end);
if (!process.connected) end();
