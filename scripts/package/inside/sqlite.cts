// Loads better-sqlite3's compiled part, in an executable whose Node has no SQLite. A system loads a library only from a file.
const { mkdtempSync, rmdirSync, unlinkSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { bytesOf, SQLITE } = require("./assets.ts");

module.exports = (): unknown => {
  const folder = mkdtempSync(join(tmpdir(), "dalmuti-"));
  const file = join(folder, SQLITE);
  const addon = { exports: {} };
  writeFileSync(file, bytesOf(SQLITE));
  try {
    process.dlopen(addon, file);
  } finally {
    unlinkSync(file);
    rmdirSync(folder);
  }
  return addon.exports;
};
