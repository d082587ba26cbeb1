import { language } from "./languages/text.ts";

export const canSpeak = "speechSynthesis" in globalThis;

/** Says this in the page's language, in place of whatever was being said. */
export function speak(text: string): void {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language.peek();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
