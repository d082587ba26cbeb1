import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Notice, type Tone } from "./Notice.tsx";

const latest = signal<{ text: string; tone: Tone; timer: ReturnType<typeof setTimeout> } | null>(null);

/** Shows and announces a message for as long as it takes to read. It replaces the one before. */
export function toast(text: string, tone: Tone = "info"): void {
  clearTimeout(latest.peek()?.timer);
  const hide = (): void => {
    latest.value = null;
  };
  latest.value = { text, tone, timer: setTimeout(hide, 3000 + 50 * text.length) };
}

export function Toasts(): JSX.Element {
  const shown = latest.value;
  const popover = useRef<HTMLDivElement>(null);
  // Only a popover can lie above an open dialog.
  useLayoutEffect(() => popover.current?.showPopover?.(), [shown]);
  return (
    <div aria-live="polite">
      {shown && (
        <div key={shown.timer} ref={popover} popover="manual" class="toast">
          <Notice tone={shown.tone}>{shown.text}</Notice>
        </div>
      )}
    </div>
  );
}
