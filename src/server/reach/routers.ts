import { execFile } from "node:child_process";
import { promisify } from "node:util";

const ADDRESS = String.raw`\d+(?:\.\d+){3}`;
const PATIENCE_MS = 2000;

/** Each system's command, and its line for a default route. Only the headings are translated, and these read none. */
const ROUTING_TABLES: Partial<Record<NodeJS.Platform, { command: [string, string[]]; line: string }>> = {
  linux: { command: ["ip", ["-4", "route", "show", "default"]], line: `^default via (${ADDRESS}) ` },
  darwin: { command: ["netstat", ["-rn", "-f", "inet"]], line: `^default +(${ADDRESS}) ` },
  win32: {
    command: ["route", ["print", "-4", "0.0.0.0"]],
    // A persistent route has no adapter's address after the router's, and may not be in use.
    line: String.raw`^ *0\.0\.0\.0 +0\.0\.0\.0 +(${ADDRESS}) +${ADDRESS} `,
  },
};

/**
 * The routers through which this computer would reach the internet. The home's stays listed while a VPN outranks it.
 * It reads the routing table, and sends nothing. With no tool to ask, there are none.
 */
export async function routers(system: NodeJS.Platform = process.platform): Promise<string[]> {
  const table = ROUTING_TABLES[system];
  if (!table) return [];
  return promisify(execFile)(...table.command, { timeout: PATIENCE_MS, windowsHide: true }).then(
    ({ stdout }) => [...stdout.matchAll(new RegExp(table.line, "gm"))].map((route) => route[1]!),
    () => [],
  );
}
