// Brings a checkout up to date, doing only what is needed. It is JavaScript because it runs before anything is installed.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readdirSync, readFileSync, statSync, writeSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { installTestPrograms } from "./setup-tests.js";

const LOG = resolve("setup.log");
const BUILD_INPUTS = [
  "src",
  "scripts",
  "package-lock.json",
  "vite.config.ts",
  "tsconfig.json",
  "tsconfig.build.json",
];
const BUILD_OUTPUTS = ["dist/web/index.html", "dist/cli/main.js"];
const GET_NODE = "Install the LTS version of Node.js from https://nodejs.org";

const asked = (/** @type {string} */ option) => process.argv.includes(option);
/** @type {number | undefined} */
let log;

/** Says what it is doing, and runs the commands side by side. @param {string} doing @param {string[]} commands @param {string} advice */
async function step(doing, commands, advice) {
  // Standard output belongs to whatever runs this, such as `npm pack --json`.
  console.error(`${doing}...`);
  log ??= openSync(LOG, "w");
  writeSync(log, `> ${commands.join(" & ")}\n`);
  const runs = commands.map((command) =>
    once(spawn(command, { shell: true, stdio: ["ignore", log, log] }), "exit"),
  );
  if ((await Promise.all(runs)).every(([status]) => status === 0)) return;
  // Where a machine does the work, the log may be gone before anyone can read it.
  if (asked("--for-tests") || asked("--build-only") || process.env.CI)
    console.error(readFileSync(LOG, "utf8"));
  throw new Error(`${advice}\nThe details are in ${LOG}.`);
}

/** @param {string} path @returns {number} When it, or anything in it, last changed. */
function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

/** As `engines` in package.json, which npm only warns about. */
function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Error(
    `Dalmuti needs Node.js 22.13 or later (or 20.19), and this is ${process.versions.node}. ${GET_NODE}, and try again.`,
  );
}

/** No dependency needs its install script but better-sqlite3, which most Nodes can do without. */
function install() {
  return step(
    "Downloading what the game needs",
    ["npm install --include=dev --include=optional --ignore-scripts --no-save --no-audit --no-fund"],
    "The download failed. Check the internet connection and the free disk space, and try again.",
  );
}

/** A compiled SQLite fits one major version of Node, so it is tried rather than looked for. */
async function provideSqlite() {
  const works = (/** @type {string} */ script) => spawnSync(process.execPath, ["-e", script]).status === 0;
  if (works("require('node:sqlite')") || works("new (require('better-sqlite3'))(':memory:')")) return;
  if (!existsSync("node_modules/better-sqlite3")) await install();
  await step(
    "Compiling SQLite for this version of Node.js, which takes a few minutes (22.13 and later skip this)",
    ["npm rebuild better-sqlite3"],
    `SQLite could not be compiled, which needs Python, make and a C++ compiler. ${GET_NODE}, which needs none of them, and try again.`,
  );
}

async function build() {
  const clear = () => rm("dist", { recursive: true, force: true });
  await clear();
  await step(
    "Building the game",
    ["npm run build:node", "npm run build:web"],
    "The build failed. Undo any changes to its files, delete the folder node_modules, and try again.",
  ).catch(async (error) => {
    // Half a build must not pass for a whole one.
    await clear();
    throw error;
  });
}

/** @param {boolean} mayInstall */
async function compile(mayInstall) {
  if (mayInstall && !asked("--site")) await provideSqlite();
  const isStale = Math.max(...BUILD_INPUTS.map(changedAt)) > Math.min(...BUILD_OUTPUTS.map(changedAt));
  if (isStale && !asked("--no-build")) await build();
}

try {
  checkNode();
  // npm runs `prepare` while it installs, and for the first `npx dalmuti`, when a server may be using dist.
  const mayInstall = !asked("--build-only");
  if (mayInstall && changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json"))
    await install();
  // Fetching browsers is mostly waiting, so it goes on beside the compiling.
  await Promise.all([compile(mayInstall), asked("--for-tests") && installTestPrograms()]);
  if (asked("--site"))
    console.log(`The site is in ${resolve("dist/web")}. Any static host can serve that folder.`);
} catch (error) {
  console.error(
    error.syscall
      ? `This folder cannot be used (${error.message}). Copy it to one of your own, and try again there.`
      : error.message,
  );
  process.exitCode = 1;
}
