import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { applyEntry } from "../../src/table/fold/fold.ts";
import { newTable, SNAPSHOT_VERSION } from "../../src/table/state/table.ts";

const { entries } = JSON.parse(readFileSync("test/fixtures/store-2.json", "utf8"));

function* fieldsOf(value, path) {
  if (typeof value !== "object" || value === null) yield path;
  else {
    for (const [key, inner] of Object.entries(value))
      yield* fieldsOf(inner, /^\d+$/.test(key) ? `${path}[]` : `${path}.${key}`);
  }
}

test("a table's fields change only with SNAPSHOT_VERSION", async () => {
  const fields = new Set();
  let table = newTable();
  for (const { seq, entry } of entries) {
    if (seq === 1) table = newTable();
    applyEntry(table, JSON.parse(entry));
    for (const field of fieldsOf(table, "table")) fields.add(field);
  }
  await expect(
    `${[...fields].sort().join("\n")}\n`,
    "If this version is released, raise SNAPSHOT_VERSION and add a step to upgradeTable",
  ).toMatchFileSnapshot(`../fixtures/snapshot-${SNAPSHOT_VERSION}-fields.txt`);
});
