import { useEffect } from "preact/hooks";
import type { DealtView } from "../../../table/wire/view.ts";
import { canSpeak, speak } from "../../platform/speech.ts";
import { spokenText } from "./spoken.ts";

/** Speaks each question that is put to someone on this device. */
export function SpokenTurn({ asked }: { asked: DealtView | undefined }): null {
  useEffect(() => {
    if (!canSpeak) return;
    // An iPhone lets a page speak only once it has done so in answer to a tap.
    const unlock = (): void => speak("");
    addEventListener("click", unlock, { once: true, capture: true });
    return () => removeEventListener("click", unlock, { capture: true });
  }, []);
  const text = asked && spokenText(asked);
  useEffect(() => {
    if (canSpeak && text) speak(text);
  }, [text, asked?.prompt]);
  return null;
}
