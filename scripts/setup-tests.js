// The programs that the tests need beside Node.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./chromium.js";

/** For the journeys in Firefox and WebKit, which are skipped where these are missing. */
const OTHER_BROWSERS = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"];

/** @param {string} command */
function run(command) {
  execSync(command, { stdio: "inherit" });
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

export function installTestPrograms() {
  // Ubuntu's packages of browsers are only pointers to snaps.
  const isDebian = succeeds("grep -qx ID=debian /etc/os-release");
  const isInstalled = (/** @type {string} */ name) => succeeds(`dpkg -s ${name} | grep -q "ok installed"`);
  const packages = isDebian ? OTHER_BROWSERS.filter((name) => !isInstalled(name)) : [];
  if (!findChromium()) {
    if (isDebian) packages.push("chromium-headless-shell");
    else run("npx playwright install --with-deps chromium");
  }
  if (!existsSync("/usr/lib/postgresql") && !succeeds("initdb --version")) {
    if (!succeeds("apt-get --version"))
      throw new Error("The tests need PostgreSQL. Install it, with initdb on the PATH.");
    packages.push("postgresql");
  }
  if (packages.length === 0) return;
  const sudo = process.getuid?.() === 0 ? "" : "sudo ";
  run(`${sudo}apt-get update -qq`);
  run(`${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages.join(" ")}`);
}
