import { useLayoutEffect, useRef } from "preact/hooks";
import { JESTER } from "../../../rules/cards.ts";
import { shortcutsOn } from "../../platform/preferences.ts";
import { keyOf } from "../../ui/key-of.ts";
import { resized, type Selection, shifted } from "../turn/selection.ts";
import type { Turn } from "../turn/turn.ts";
import { mainButton } from "./focus.ts";

/** A 1 followed this soon by 0, 1 or 2 is a 10, 11 or 12. */
const TWO_DIGITS_MS = 800;

/** Plays the game from the keyboard. Choosing cards moves the focus to Play, so that Enter plays them. */
export function useKeys(turn: Turn, hint: (() => void) | undefined): void {
  const one = useRef<{ at: number; before: Selection } | null>(null);

  function typeDigit(digit: number, at: number): void {
    const begun = one.current && at - one.current.at < TWO_DIGITS_MS && digit <= 2 ? one.current : null;
    one.current = digit === 1 && !begun ? { at, before: turn.selection } : null;
    turn.tap(begun ? 10 + digit : digit || 10, begun?.before);
  }

  function choose(key: string, at: number): boolean {
    const { view, selection } = turn;
    if (view === null) return false;
    if (/^\d$/.test(key)) typeDigit(Number(key), at);
    else if (key === "j") turn.tap(JESTER);
    else if (key === "escape") turn.select([]);
    else if (key === "arrowleft" || key === "arrowright") {
      turn.select(shifted(view, selection, key === "arrowleft" ? -1 : 1));
    } else if (key === "arrowup" || key === "arrowdown") {
      turn.select(resized(view, selection, key === "arrowup" ? 1 : -1) ?? selection);
    } else return false;
    return true;
  }

  const onKey = useRef<(event: KeyboardEvent) => void>(() => {});
  onKey.current = (event) => {
    const target = event.target as Element;
    if (!shortcutsOn.value || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (target.closest("input, select, textarea") || document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    if (choose(key, event.timeStamp)) document.querySelector<HTMLElement>(".actions-main")?.focus();
    else if (key === "enter" && !target.closest("button, a, summary")) mainButton()?.click();
    else if (key === "h") hint?.();
    else if (key === "p") turn.pass ? turn.pass() : turn.explain("pass");
    else if (key === "r") turn.skipRound?.();
    else if (key === "v") turn.revolt?.();
    else return;
    event.preventDefault();
  };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
