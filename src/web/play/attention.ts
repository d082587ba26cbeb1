import { useEffect, useRef } from "preact/hooks";
import type { LogLine } from "../../rules/log.ts";
import type { HandView } from "../../table/wire/view.ts";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
import { soundOn } from "../platform/preferences.ts";
import { playSound, type Sound } from "./sounds.ts";

const SOUND_OF: Partial<Record<LogLine["type"], Sound>> = {
  play: "card",
  "taxes-paid": "taxes",
  "went-out": "out",
  revolution: "revolution",
};

/** Calls the player back whenever `prompt`, the question put to them, changes. Null is no question. */
export function useAttention(prompt: string | null): void {
  const t = useText(gameText);
  useEffect(() => {
    if (prompt === null) return;
    document.title = `● ${t("yourTurn")} · Dalmuti`;
    playSound("turn");
    if (soundOn.peek() && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(document.hidden ? 200 : 15);
    return () => {
      document.title = "Dalmuti";
    };
  }, [prompt]);
}

export function useTableSounds({ log }: HandView): void {
  const heard = useRef(log.length);
  useEffect(() => {
    const sound = log.length > heard.current && SOUND_OF[log.at(-1)!.type];
    heard.current = log.length;
    if (sound && !document.hidden) playSound(sound);
  }, [log.length]);
}
