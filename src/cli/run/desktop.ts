import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isSea } from "node:sea";
import { pathToFileURL } from "node:url";

/** The download, given no arguments. Its window closes when it ends, and on Linux it has none. */
export function isDoubleClick(): boolean {
  return isSea() && process.argv.length <= 2 && hasScreen();
}

/** A person started the game, on a computer with a screen. */
export function isAtDesktop(): boolean {
  return isDoubleClick() || (hasTerminal() && hasScreen());
}

function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

function hasScreen(): boolean {
  const { env, platform } = process;
  if (env.CI || env.SSH_CONNECTION) return false;
  return platform === "darwin" || platform === "win32" || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** The address has been printed, so a failure is no news. */
export async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  await open(url).then(
    (opener) => opener.on("error", () => {}),
    () => {},
  );
}

/** Keeps a failure that has been printed where whoever double-clicked can read it. */
export async function keepOnScreen(failure: string): Promise<void> {
  if (hasTerminal()) {
    console.error("\nPress Enter to close this window.");
    await once(process.stdin, "data");
    process.stdin.destroy();
    return;
  }
  const file = join(mkdtempSync(join(tmpdir(), "dalmuti-")), "Dalmuti could not start.txt");
  writeFileSync(file, `Dalmuti could not start.\n\n${failure}\n`);
  await openBrowser(pathToFileURL(file).href);
}
