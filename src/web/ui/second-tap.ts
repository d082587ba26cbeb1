import { keyOf } from "./key-of.ts";
import { topLayer } from "./top-layer.ts";

/**
 * A second tap never lands on what the first brought under the finger, nor does the same thing again.
 * Every control of the page gets this. One that is meant to be tapped in a run, such as a stepper's, says so
 * with `data-repeats`, and must stay in its place.
 */
const SECOND_TAP_MS = 600;
/** How far a finger strays between the halves of a double tap. */
const STRAY_PX = 20;

const CONTROL = "button, a, summary, [type=radio], [type=checkbox]";
const TYPED_IN = "input:not([type=radio], [type=checkbox]), textarea, select";

let shield: HTMLElement | undefined;
let lowering: ReturnType<typeof setTimeout> | undefined;
let lastTap: { x: number; y: number; at: number } | undefined;
let lastPress: { key: string; at: number; target: Element; layer: Element } | undefined;

/**
 * Covers the spot that was tapped, and nothing else, so a tap elsewhere is never delayed. Cancelling the
 * second click would come too late for a field or a select, which act as the finger comes down.
 */
function shieldSpot(event: MouseEvent): void {
  const target = event.target as Element;
  // A click made by a key or by a label has no spot of its own.
  if (target === shield || event.detail === 0) return;
  shield?.remove();
  lastTap = undefined;
  // A tap on a dialog itself is one on its backdrop.
  const control = target.matches("dialog") ? target : target.closest(CONTROL);
  if (!control) return;
  const repeats = control.matches("[data-repeats]");
  // A dialog that grew or shrank in the middle of a run would carry the control away from the finger.
  const dialog = control.closest("dialog");
  if (dialog) dialog.style.height = repeats ? `${dialog.offsetHeight}px` : "";
  if (repeats) return;
  lastTap = { x: event.clientX, y: event.clientY, at: event.timeStamp };
  shield ??= Object.assign(document.createElement("div"), { onmousedown: () => false });
  shield.style.cssText = `position: fixed; z-index: 1000; touch-action: manipulation; cursor: pointer;
    left: ${event.clientX - STRAY_PX}px; top: ${event.clientY - STRAY_PX}px; padding: ${STRAY_PX}px`;
  topLayer().append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield!.remove(), SECOND_TAP_MS);
}

/** A busy page may get to a second tap only once the shield is down, so it is also judged by when it was made. */
function dropSecondTap(event: MouseEvent): void {
  if (!lastTap || event.detail === 0) return;
  const since = event.timeStamp - lastTap.at;
  const strayed = Math.max(Math.abs(event.clientX - lastTap.x), Math.abs(event.clientY - lastTap.y));
  if (since <= 0 || since >= SECOND_TAP_MS || strayed > STRAY_PX) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** For a dialog that has just opened or closed. */
export function keepShieldOnTop(): void {
  if (shield?.isConnected) topLayer().append(shield);
}

/** Enter, Space and a shortcut's letter answer something. Digits, arrows and J, for a Jester, only choose. */
function answers(key: string, target: Element): boolean {
  if (key === "enter") return !target.matches("[data-repeats]");
  if (key === " ") return target.matches(":is(button, summary):not([data-repeats])");
  return /^[a-ik-z]$/.test(key) && !target.matches(TYPED_IN);
}

function dropSecondPress(event: KeyboardEvent): void {
  const target = event.target as Element;
  const key = event.ctrlKey || event.metaKey || event.isComposing ? "" : keyOf(event);
  const last = lastPress;
  const layer = topLayer();
  const again = last?.key === key && (event.repeat || event.timeStamp - last.at < SECOND_TAP_MS);
  // Someone who has moved on from a control that is still there means the next one.
  const movedOn = last?.target !== target && last?.target.isConnected && last.layer === layer;
  if (again && !movedOn && answers(key, target)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else lastPress = { key, at: event.timeStamp, target, layer };
}

addEventListener("mousedown", dropSecondTap, true);
addEventListener("click", dropSecondTap, true);
addEventListener("click", shieldSpot, true);
addEventListener("keydown", dropSecondPress, true);
addEventListener(
  "pointerdown",
  () => {
    lastPress = undefined;
  },
  true,
);
