import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Notice, type Tone } from "./Notice.tsx";
import { OnTop } from "./OnTop.tsx";

const latest = signal<{ text: string; tone: Tone; timer: ReturnType<typeof setTimeout> } | null>(null);

/** Shows and announces a message for as long as it takes to read. It replaces the one before. */
export function toast(text: string, tone: Tone = "info"): void {
  clearTimeout(latest.peek()?.timer);
  const hide = (): void => {
    latest.value = null;
  };
  latest.value = { text, tone, timer: setTimeout(hide, 3000 + 50 * text.length) };
}

export function Toasts(): JSX.Element | null {
  const shown = latest.value;
  if (!shown) return null;
  return (
    <OnTop>
      <div key={shown.timer} class="toast">
        <Notice tone={shown.tone}>{shown.text}</Notice>
      </div>
    </OnTop>
  );
}
