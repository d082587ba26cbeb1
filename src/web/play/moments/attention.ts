import { useEffect } from "preact/hooks";
import { soundOn } from "../../platform/preferences.ts";
import { playSound } from "./sounds.ts";

const REMINDER_MS = 12_000;

/**
 * Calls the player back whenever `prompt`, the question put to them, changes. Undefined is no question.
 * An iPhone can't buzz, so the game also frames the screen, and the call is repeated once while others wait.
 */
export function useAttention(prompt: string | undefined, title: string, othersWait: boolean): void {
  useEffect(() => {
    if (prompt === undefined) return;
    function call(): void {
      playSound("turn");
      // A browser refuses to buzz while the page is hidden, and before its first tap.
      if (soundOn.peek() && !document.hidden && navigator.userActivation?.hasBeenActive)
        navigator.vibrate?.(othersWait ? 200 : 15);
    }
    document.title = `● ${title} · Dalmuti`;
    call();
    const reminder = othersWait ? setTimeout(call, REMINDER_MS) : undefined;
    return () => {
      clearTimeout(reminder);
      document.title = "Dalmuti";
    };
  }, [prompt, title]);
}
