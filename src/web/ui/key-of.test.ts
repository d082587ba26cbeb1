import { expect, test } from "vitest";
import { keyOf } from "./key-of.ts";

test.each([
  ["QWERTY with Caps Lock", "P", "KeyP", "p"],
  ["Korean", "ㅔ", "KeyP", "p"],
  ["Korean, through an input method", "Process", "KeyV", "v"],
  ["Russian", "з", "KeyP", "p"],
  ["Thai, where H's key has a tone mark", "\u0e49", "KeyH", "h"],
  ["AZERTY's 1", "&", "Digit1", "1"],
  ["AZERTY's 0", "à", "Digit0", "0"],
  ["Czech's 2", "ě", "Digit2", "2"],
  ["Programmer Dvorak's 7", "7", "Digit2", "7"],
  ["Dvorak's P", "p", "KeyR", "p"],
  ["Dvorak's L, on QWERTY's P", "l", "KeyP", "l"],
  ["Turkish F, whose own R is elsewhere", "ı", "KeyR", "ı"],
  ["BÉPO, whose own V is elsewhere", ".", "KeyV", "."],
  ["the number pad", "4", "Numpad4", "4"],
  ["the number pad without Num Lock", "ArrowLeft", "Numpad4", "arrowleft"],
  ["a browser filling in a form", undefined, undefined, ""],
])("%s", (_, key, code, meant) => {
  expect(keyOf({ key, code })).toBe(meant);
});
