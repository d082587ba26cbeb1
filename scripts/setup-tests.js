// The programs that the tests need beside Node.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { findChromium } from "./chromium.js";

/** For the journeys in Firefox and WebKit, which are skipped where these are missing. */
const OTHER_BROWSERS = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"];

/** @param {string} command */
async function run(command) {
  const [status] = await once(spawn(command, { shell: true, stdio: "inherit" }), "exit");
  if (status !== 0) throw new Error(`This failed: ${command}`);
}

/** @param {string} command */
function succeeds(command) {
  try {
    execSync(command, { stdio: "ignore" });
    return true;
  } catch {
    return false;
  }
}

export async function installTestPrograms() {
  // Ubuntu's packages of browsers are only pointers to snaps.
  const isDebian = succeeds("grep -qx ID=debian /etc/os-release");
  const isInstalled = (/** @type {string} */ name) => succeeds(`dpkg -s ${name} | grep -q "ok installed"`);
  const packages = isDebian ? OTHER_BROWSERS.filter((name) => !isInstalled(name)) : [];
  if (!findChromium()) {
    if (isDebian) packages.push("chromium-headless-shell");
    else await run("npx playwright install --with-deps chromium");
  }
  if (!existsSync("/usr/lib/postgresql") && !succeeds("initdb --version")) {
    if (!succeeds("apt-get --version"))
      throw new Error("The tests need PostgreSQL. Install it, with initdb on the PATH.");
    packages.push("postgresql");
  }
  if (packages.length === 0) return;
  const sudo = process.getuid?.() === 0 ? "" : "sudo ";
  await run(`${sudo}apt-get update -qq`);
  await run(`${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages.join(" ")}`);
}
