import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MESSAGES } from "../../../table/wire/refusals.ts";
import { LANGUAGES } from "../../../text/text.ts";

const filesOf = (language) =>
  readdirSync(new URL(language, import.meta.url)).filter((file) => file.endsWith(".json"));

function flatten(texts, prefix = "") {
  return Object.entries(texts).flatMap(([name, text]) =>
    typeof text === "string" ? [[prefix + name, text]] : flatten(text, `${prefix}${name}.`),
  );
}

/** Each key's plural forms, and the values that any of them shows. A sentence may spell its count out. */
function shapeOf(language, file) {
  const shared = { readings: `lab/readings/${language}.json`, words: `text/${language}/words.json` }[file];
  const path = shared ? `../../../${shared}` : `${language}/${file}`;
  const { namespace, ...texts } = JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
  if (language === "en") expect(namespace).toBe(file.replace(".json", ""));
  const keys = {};
  const fromTable = namespace === "refusals" ? MESSAGES : {};
  for (const [name, text] of flatten({ ...fromTable, ...texts })) {
    expect(text.trim(), `${language} ${name}`).not.toBe("");
    const [, key, form] = name.match(/^(.*?)(?:_(one|two|few|many|other))?$/);
    keys[key] ??= { forms: new Set(), values: new Set() };
    if (form) keys[key].forms.add(form);
    for (const [, value] of text.matchAll(/{{\s*(\w+)/g)) {
      if (!(form && value === "count")) keys[key].values.add(value);
    }
  }
  return keys;
}

describe.each(LANGUAGES)("%s", (language) => {
  test("has every namespace", () => {
    expect(filesOf(language)).toEqual(filesOf("en"));
  });

  test("tells nobody to type a command or a flag", () => {
    const typing =
      /\bdalmuti [a-z]|\b(npm|npx|node|sudo|winget|brew|ufw|cmd) |(^|[\s“„‘"(`])--?[a-z]|\b[A-Z]+_[A-Z_]+\b|[Tt]erminal|command line|Kommandozeile|터미널|명령어|명령줄/;
    const shared = [`../../../lab/readings/${language}.json`, `../../../text/${language}/words.json`];
    const texts = [...filesOf(language).map((file) => `${language}/${file}`), ...shared].flatMap((path) =>
      flatten(JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"))),
    );
    expect([...texts, ...flatten(MESSAGES)].filter(([, text]) => typing.test(text))).toEqual([]);
  });

  test.each([...filesOf("en"), "readings", "words"])(
    "%s has the English keys and placeholders, and its own plural forms",
    (file) => {
      const expected = shapeOf("en", file);
      for (const [key, shape] of Object.entries(expected)) {
        const type = key.endsWith("_ordinal") ? "ordinal" : "cardinal";
        const { pluralCategories } = new Intl.PluralRules(language, { type }).resolvedOptions();
        if (shape.forms.size > 0) shape.forms = new Set(pluralCategories);
      }
      expect(shapeOf(language, file)).toEqual(expected);
    },
  );
});
