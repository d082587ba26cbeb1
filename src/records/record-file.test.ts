import { expect, test } from "vitest";
import { easy } from "../bots/easy.ts";
import { dealCards, playOut, RECORD_FORMAT, seededRandom, startHand } from "../index.ts";
import { JsonLinesReader, MAX_RECORD_LENGTH, openRecords } from "./record-file.ts";

const random = seededRandom(1);
const deal = dealCards(3, random);
const record = { format: RECORD_FORMAT, players: ['A "{[', "달무티", "C"], deal, moves: [] };
playOut(startHand(deal), [easy, easy, easy], random, record.moves);
const flat = JSON.stringify(record);
const pretty = JSON.stringify(record, null, 2);

const withFields = (fields) => JSON.stringify({ ...record, ...fields });

async function read(text, name = "hands.jsonl") {
  const results = [];
  for await (const { check } of (await openRecords(name, [text].values())).records) results.push(check());
  return results.map((result) => (result.ok ? result.record : result.message));
}

const asSaved = {
  "a byte-order mark": `\uFEFF${flat}`,
  "blank lines": `\n \n${flat}\n\n`,
  indentation: `\t ${flat}  `,
  "one value to a line": pretty,
  "CRLF and tabs": `\uFEFF${JSON.stringify(record, null, "\t").replaceAll("\n", "\r\n")}\r\n`,
  "CR alone": pretty.replaceAll("\n", "\r"),
  "no-break spaces": JSON.stringify(record, null, "\u00A0"),
  "line breaks without indentation": pretty.replace(/^ +/gm, ""),
  "one move to a line": flat.replaceAll('{"player"', '\n  {"player"'),
  "double spacing": pretty.replaceAll("\n", "\n\n"),
};

test.each(Object.entries(asSaved))("a record saved with %s reads like a clean one", async (_, text) => {
  expect(await read(text, "hand.json")).toEqual([record]);
  expect(await read(`${text}\n${text}\n${flat}`, "HANDS.JSONL")).toEqual([record, record, record]);
});

test.each(Object.entries(asSaved))(
  "an array of records saved with %s reads under any name",
  async (_, text) => {
    for (const name of ["hands.json", "hands.jsonl"])
      expect(await read(`\uFEFF[\r\n${text},${text}, ${flat}\n]\n`, name)).toEqual([record, record, record]);
  },
);

test("an array may be longer than a record, and arrive in any pieces", async () => {
  const odd = { ...record, players: ["A\\", '}\\"', "],"] };
  const count = Math.ceil(MAX_RECORD_LENGTH / flat.length) + 5;
  const text = JSON.stringify(Array(count).fill(odd));
  const pieces = [text.slice(0, MAX_RECORD_LENGTH + 1), ...text.slice(MAX_RECORD_LENGTH + 1)];
  const found = [];
  for await (const one of (await openRecords("hands.json", pieces.values())).records) found.push(one);
  expect(found).toHaveLength(count);
  expect(found.slice(-5).map(({ check }) => check().record)).toEqual(Array(5).fill(odd));
});

test("a fault in an array is placed, and the other records are read", async () => {
  expect(
    await read(`[${flat},\r\n null, {"a" 1},\n{"a: 1\n},${flat},${flat.slice(0, 99)}`, "a.json"),
  ).toEqual([
    record,
    "A record must be a JSON object.",
    expect.stringMatching(/^Line 2, column 13 .* expected a colon/),
    expect.stringMatching(/^Line 3, column 2 .* closing quote/),
    record,
    expect.stringMatching(/^Line 4, /),
  ]);
});

test("JSON Lines are read as such under any name, and fields of one's own are ignored", async () => {
  const text = `\uFEFF${withFields({ note: "close" })} \r\n\r\n${flat}`;
  expect(await read(text, "hands.json")).toEqual([record, record]);
});

test("a broken record spoils no other, wherever it is cut off", async () => {
  for (let cut = 1; cut < 400; cut++) {
    for (const whole of [flat, pretty]) {
      expect(await read(`${flat}\n${whole.slice(0, cut)}\n${flat}`)).toEqual([
        record,
        expect.any(String),
        record,
      ]);
    }
  }
});

test("a comma missing between indented moves is one fault", async () => {
  const broken = pretty.replace("},", "}");
  expect(await read(`${broken}\n${pretty}`)).toEqual([expect.stringContaining("expected a comma"), record]);
});

test.each([
  ['{\n"format": tru\n}', /^Line 2, column 11 .* unexpected "tru"/],
  ['{\n"deal": [1,\n]}', /^Line 3, column 1 .* expected a value/],
  ['\r\n\r\n{"a": 1\r\n"b": 2}', /^Line 4, column 1 .* expected a comma/],
  [`${flat} ${flat}`, /^Line 1, .*\.jsonl/],
  ["[".repeat(100_000), /^Line 1 is not valid JSON/],
  ["{\0}\0", /Save the file as UTF-8/],
  [" \n", /empty/],
  [withFields({ rules: { taxs: "none" } }), /^rules\.taxs is unknown.* taxes, highestRank/],
  [withFields({ rules: { taxes: "None" } }), /^rules\.taxes must be one of/],
  [withFields({ house: { scorring: "standard" } }), /^house\.scorring is unknown/],
  [withFields({ Rules: { taxes: "none" } }), /^Rules is no field/],
  [withFields({ taxes: "none" }), /^taxes is no field/],
  [
    withFields({ players: ["A", "달".repeat(80_000), "C"] }),
    /^players\[1\] must have at most 10,000 characters/,
  ],
  [
    withFields({ moves: [{ ...record.moves.find(({ cards }) => cards), cards: Array(9999).fill(1) }] }),
    /hold those 9999 cards\.$/,
  ],
  [flat.replace('"pass"', '"fold"'), /^moves\[\d+\]\.type must be/],
])("a fault is placed and named (%#)", async (text, message) => {
  expect(await read(text, "hand.json")).toEqual([expect.stringMatching(message)]);
});

test("lines are counted the same however the text arrives", () => {
  const text = `${flat}\r\n\r\n{\r\n  "format" 1\r\n}\r\nnull\r\n${flat}`;
  const [whole, piecemeal] = [[text], [...text]].map((pieces) => {
    const reader = new JsonLinesReader();
    const records = [...pieces.flatMap((piece) => [...reader.read(piece)]), ...reader.end()];
    return records.map(({ line, check }) => ({ line, ...check() }));
  });
  expect(piecemeal).toEqual(whole);
  expect(whole.map(({ line }) => line)).toEqual([1, 3, 6, 7]);
  expect(whole[1].message).toMatch(/^Line 4, column 12/);
});

const ZEROS = Array(450_000).fill(0);

test.each([
  [{ moves: ZEROS }, "moves[0] must be a move"],
  [{ players: ZEROS }, "players[0] must be a name"],
  [{ deal: ZEROS }, "deal[0] must be a list of cards"],
  [{ deal: [[1, ...ZEROS]] }, "deal[0][1] must be a card"],
  [{ moves: [{ player: 0, type: "play", cards: ZEROS }] }, "moves[0].cards[0] must be a card"],
])(
  "a record with a huge list of faults is refused by the first, and reading goes on (%#)",
  async (fields, message) => {
    const huge = JSON.stringify({ ...record, ...fields });
    expect(await read(`${flat}\n${huge}\n${flat}`)).toEqual([
      record,
      expect.stringContaining(message),
      record,
    ]);
  },
);

test("an overlong record is refused with the limit, and reading goes on", async () => {
  const long = `{"players":["${"x".repeat(MAX_RECORD_LENGTH)}"]}`;
  expect(await read(`${long}\n${flat}`)).toEqual([expect.stringContaining("1,000,000"), record]);
});
