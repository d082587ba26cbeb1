import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// JavaScript leaves the rounding of these to each engine.
const INEXACT = / \*\*=? |Math\.(a?(sin|cos|tan)h?|atan2|cbrt|exp(m1)?|hypot|log(1p|2|10)?|pow|random)\b/;
/** A whole power of a small whole number is exact all the same. */
const EXACT = /(\b\d+|\(JESTER \+ 1\)) \*\* \d+\b(?!\.)/g;

test.each(["rules", "bots", "lab", "practice"])(
  "src/%s uses no arithmetic that engines may round differently",
  (folder) => {
    const files = readdirSync(`src/${folder}`, { recursive: true }).filter((file) =>
      /(?<!\.test)\.ts$/.test(file),
    );
    const lines = files.flatMap((file) =>
      readFileSync(`src/${folder}/${file}`, "utf8")
        .replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*/gms, "")
        .split("\n")
        .map((line) => `${file}: ${line.replace(EXACT, "")}`),
    );
    expect(files.length).toBeGreaterThan(5);
    expect(lines.filter((line) => INEXACT.test(line))).toEqual([]);
  },
);
