import fc from "fast-check";
import { expect, test } from "vitest";
import { pagesOf } from "./pages.ts";

test("a short message is one page, and a long one breaks between words", () => {
  expect(pagesOf("Well played!")).toEqual(["Well played!"]);
  expect(pagesOf("Peon ".repeat(20).trim())).toEqual([`${"Peon ".repeat(16)}…`, "… Peon Peon Peon Peon"]);
});

test("pages lose nothing and stay short, also without spaces or in wide scripts", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", " ", "농노", "👨‍👩‍👧‍👦", "x".repeat(50)),
    maxLength: 60,
    size: "max",
  });
  const holds = fc.property(text, (message) => {
    const pages = pagesOf(message).map((page) => page.replace(/^… |…$/g, ""));
    expect(pages.join("")).toBe(message);
    for (const page of pages) expect([...page].length).toBeLessThanOrEqual(84);
  });
  fc.assert(holds, { seed: 1 });
});
