import { type ReadonlySignal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import {
  addTranslation,
  type English,
  LANGUAGES,
  type Language,
  type Text,
  textIn,
} from "../../../text/text.ts";
import { stored } from "../storage.ts";

export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", de: "Deutsch", ko: "한국어" };

const translations = {
  en: async () => ({ default: {} }),
  de: () => import("./de/index.ts"),
  ko: () => import("./ko/index.ts"),
};
const chosen = stored<string>("language", 1);
const shown = signal<Language>("en");

/** The language on screen. */
export const language: ReadonlySignal<Language> = shown;

async function show(next: Language): Promise<void> {
  for (const [file, texts] of Object.entries<object>((await translations[next]()).default))
    addTranslation(next, file.slice(file.lastIndexOf("/") + 1, -".json".length), texts);
  shown.value = next;
}

/** Loads the language chosen on this device, or else the browser's first that we speak. */
export async function startText(): Promise<void> {
  const wanted = [chosen.read(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  await show(wanted.find((tag): tag is Language => LANGUAGES.includes(tag as Language)) ?? "en");
  language.subscribe((tag) => {
    document.documentElement.lang = tag;
  });
}

export async function chooseLanguage(next: Language): Promise<void> {
  await show(next);
  chosen.write(next);
}

/** This text in the language on screen, for use outside components. */
export function textOf<Texts extends English>(english: Texts): Text<Texts> {
  return textIn(english, () => language.value);
}

/** This text. The component renders again, with a new function, when the language changes. */
export function useText<Texts extends English>(english: Texts): Text<Texts> {
  return useMemo(() => textOf(english), [english, language.value]);
}
