import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { persisted, stored } from "./storage.ts";

let items: Map<string, string>;

beforeEach(() => {
  items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test("a signal is kept once it changes, under a key that names its version", () => {
  const pace = persisted("pace", 1, "normal");
  expect(items.size).toBe(0);
  pace.value = "fast";
  expect([...items]).toEqual([["dalmuti:pace:1", '"fast"']]);
  expect(persisted("pace", 1, "normal").value).toBe("fast");
  expect(persisted("pace", 2, "normal").value).toBe("normal");
});

test("an unreadable or refused value gives way to the initial one, and is left in place", () => {
  items.set("dalmuti:torn:1", '{"half').set("dalmuti:odd:1", "7");
  expect(persisted("torn", 1, "whole").value).toBe("whole");
  expect(persisted("odd", 1, 2, (kept) => kept % 2 === 0).value).toBe(2);
  expect([...items.values()]).toEqual(['{"half', "7"]);
});

test("when storage is full, the newest value lasts in memory", () => {
  const seat = stored("seat", 1);
  expect(seat.write("old")).toBe(true);
  localStorage.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  expect(seat.write("new")).toBe(false);
  expect(seat.read()).toBe("new");
  seat.remove();
  expect(seat.read()).toBeUndefined();
});
