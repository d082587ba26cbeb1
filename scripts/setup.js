// Brings a checkout up to date, doing only what is needed. It is JavaScript because it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "./chromium.js";

const BUILD_INPUTS = [
  "src",
  "scripts",
  "package-lock.json",
  "vite.config.ts",
  "tsconfig.json",
  "tsconfig.build.json",
];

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

/** @param {string} path @returns {number} When it, or anything in it, last changed. */
function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

/** @param {string} debianPackage */
function installFromDebian(debianPackage) {
  const sudo = process.getuid?.() === 0 ? "" : "sudo ";
  run(`${sudo}apt-get update -qq`);
  run(`${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${debianPackage}`);
}

function installTestPrograms() {
  const system = succeeds("grep -qx ID=debian /etc/os-release")
    ? "debian"
    : succeeds("apt-get --version")
      ? "apt"
      : "other";
  if (!findChromium()) {
    // Ubuntu's package is only a pointer to a snap.
    if (system === "debian") installFromDebian("chromium");
    else run("npx playwright install --with-deps chromium");
  }
  if (!existsSync("/usr/lib/postgresql") && !succeeds("initdb --version")) {
    if (system === "other")
      throw new Error("The tests need PostgreSQL. Install it, with initdb on the PATH.");
    installFromDebian("postgresql");
  }
}

try {
  // npm runs `prepare` while it installs, and for the first `npx dalmuti`, when a server may be using dist.
  const mayInstall = !process.argv.includes("--build-only");
  if (mayInstall && changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
    console.log("Installing dependencies. SQLite may take a few minutes to compile, the first time only.");
    run("npm install --include=dev --no-save");
  }
  if (BUILD_INPUTS.some((path) => changedAt(path) > changedAt("dist/web/index.html"))) run("npm run build");
  if (process.argv.includes("--for-tests")) installTestPrograms();
} catch (error) {
  console.error(`Set-up failed: ${error.message}`);
  process.exitCode = 1;
}
